height: 1.96
pivot: [0.5, 0.0714]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
