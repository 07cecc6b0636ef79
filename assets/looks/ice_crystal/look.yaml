height: 2.4
pivot: [0.5, 0.1]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg], ticks: 40}
