height: 1.6
pivot: [0.5, 0.0875]
sway: 4.5
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
