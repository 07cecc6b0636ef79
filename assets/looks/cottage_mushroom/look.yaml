height: 6.0
pivot: [0.5, 0.0233]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
