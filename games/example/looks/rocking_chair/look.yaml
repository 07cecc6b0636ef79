height: 2.2
pivot: [0.5, 0.0636]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_1.svg], ticks: [30, 14, 30, 14]}
