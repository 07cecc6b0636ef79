height: 0.9
pivot: [0.5, 0.1556]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
