height: 2.5
pivot: [0.5, 0.056]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
