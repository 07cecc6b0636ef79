height: 0.7
pivot: [0.5, 0.2]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
