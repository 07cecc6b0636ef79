height: 1.9
pivot: [0.5, 0.0737]
sway: 4.5
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
