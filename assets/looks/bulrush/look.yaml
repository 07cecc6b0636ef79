height: 3.1
pivot: [0.5, 0.0452]
sway: 4.5
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_1.svg], ticks: 24}
