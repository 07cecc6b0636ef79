height: 3.72
pivot: [0.5, 0.0699]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
