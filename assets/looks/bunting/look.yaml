height: 4.0
pivot: [0.5, 0.035]
shadow: false
clips:
  idle: {frames: [idle_0.svg, idle_1.svg], ticks: 30}
