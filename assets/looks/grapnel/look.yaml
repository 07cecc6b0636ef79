height: 1.2
pivot: [0.5, 0.5]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
