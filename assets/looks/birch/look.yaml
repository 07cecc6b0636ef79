height: 5.6
pivot: [0.5, 0.025]
sway: 0.9
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
