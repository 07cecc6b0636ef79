height: 7.2
pivot: [0.5, 0.0194]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
