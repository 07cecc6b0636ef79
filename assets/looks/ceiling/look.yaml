height: 5.4
pivot: [0.5, 0]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
