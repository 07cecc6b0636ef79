height: 7.5
pivot: [0.5, 0.0187]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_3.svg, idle_4.svg], ticks: 10}
