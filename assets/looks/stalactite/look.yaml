height: 3.0
pivot: [0.5, 0.9067]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
