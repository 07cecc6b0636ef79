height: 4.8
pivot: [0.5, 0.0292]
sway: 0.9
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
