height: 2.9
pivot: [0.5, 0.0483]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
