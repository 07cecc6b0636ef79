height: 2.2
pivot: [0.5, 0.0636]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg], ticks: 46}
