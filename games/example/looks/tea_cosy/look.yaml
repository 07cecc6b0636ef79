height: 5.7
pivot: [0.5, 0.0246]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg], ticks: 16}
