height: 7.3
pivot: [0.5, 0.0192]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
