height: 0.96
pivot: [0.5, 0.1458]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
