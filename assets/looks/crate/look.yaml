height: 1.4
pivot: [0.5, 0.1]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
