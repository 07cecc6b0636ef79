height: 5.5
pivot: [0.5, 0.0255]
sway: 1.6
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
