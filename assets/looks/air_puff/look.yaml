height: 0.9
pivot: [0.5, 0.4]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_3.svg], ticks: 4, loop: false}
