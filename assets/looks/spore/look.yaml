height: 0.92
pivot: [0.5, 0.1522]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
