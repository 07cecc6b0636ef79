height: 4.2
pivot: [0.5, 0.2381]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_3.svg, idle_4.svg, idle_5.svg], ticks: [2, 3, 5, 4, 5, 60], loop: false}
