height: 2.9
pivot: [0.5, 0.0483]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
  active: {frames: [active_0.svg, active_1.svg], ticks: 12}
