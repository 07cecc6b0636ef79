height: 3.5
pivot: [0.5, 0.04]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
