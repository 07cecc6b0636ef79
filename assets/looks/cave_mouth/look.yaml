height: 4.9
pivot: [0.5, 0.0286]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
