height: 2.8
pivot: [0.5, 0.9]
sway: 1.6
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
