height: 1.8
pivot: [0.5, 0.0778]
sway: 2.5
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
