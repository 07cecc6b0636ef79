height: 6.8
pivot: [0.5, 0.0206]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
