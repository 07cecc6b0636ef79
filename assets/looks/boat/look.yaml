height: 3.5
pivot: [0.5, 0.04]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg], ticks: 50}
