height: 7.1
pivot: [0.5, 0.0197]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
