height: 4.9
pivot: [0.5, 0.0286]
sway: 0.9
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
