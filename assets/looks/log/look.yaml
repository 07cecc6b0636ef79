height: 1.5
pivot: [0.5, 0.0933]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
