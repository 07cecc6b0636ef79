height: 6.2
pivot: [0.5, 0.0226]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
