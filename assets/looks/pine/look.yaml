height: 4.5
pivot: [0.5, 0.0311]
sway: 0.9
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
