height: 2.0
pivot: [0.5, 0.07]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
