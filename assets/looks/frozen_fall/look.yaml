height: 5.6
pivot: [0.5, 0.025]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
