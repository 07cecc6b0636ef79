height: 1.1
pivot: [0.5, 0.1273]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
