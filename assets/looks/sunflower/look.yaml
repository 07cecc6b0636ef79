height: 3.3
pivot: [0.5, 0.0424]
sway: 2.5
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_2.svg, idle_1.svg], ticks: 24}
