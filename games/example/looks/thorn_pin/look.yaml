height: 1.3
pivot: [0.5, 0.1077]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
