height: 0.8
pivot: [0.5, 0.175]
sway: 4.5
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
