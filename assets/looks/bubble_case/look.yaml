height: 2.3
pivot: [0.5, 0.0609]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
