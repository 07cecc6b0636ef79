height: 3.0
pivot: [0.5, 0.0467]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_3.svg, idle_2.svg, idle_1.svg], ticks: [30, 12, 12, 40, 10, 10]}
