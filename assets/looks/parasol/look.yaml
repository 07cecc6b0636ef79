height: 4.1
pivot: [0.5, 0.0341]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_0.svg, idle_3.svg], ticks: 10}
