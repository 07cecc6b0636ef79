height: 2.6
pivot: [0.5, 0.0538]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg], ticks: 24}
