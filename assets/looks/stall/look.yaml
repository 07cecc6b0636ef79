height: 4.3
pivot: [0.5, 0.0326]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
