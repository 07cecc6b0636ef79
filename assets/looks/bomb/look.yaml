height: 1.7
pivot: [0.5, 0.0824]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg], ticks: 5}
  active: {frames: [active_0.svg, idle_0.svg], ticks: 4}
