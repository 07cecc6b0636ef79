height: 2.8
pivot: [0.5, 0.05]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_3.svg], ticks: 8}
