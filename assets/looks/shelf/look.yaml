height: 3.0
pivot: [0.5, 0.0467]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
