height: 2.9
pivot: [0.5, 0.0483]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
  active: {frames: [active_0.svg, idle_0.svg, active_2.svg, idle_0.svg], ticks: [9, 4, 9, 4]}
