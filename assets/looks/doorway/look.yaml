height: 3.1
pivot: [0.5, 0.0452]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
