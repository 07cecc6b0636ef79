height: 0.6
pivot: [0.5, 0.2333]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
