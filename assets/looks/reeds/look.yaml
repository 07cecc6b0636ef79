height: 2.2
pivot: [0.5, 0.0636]
sway: 4.5
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
