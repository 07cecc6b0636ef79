height: 1.7
pivot: [0.5, 0.0824]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
