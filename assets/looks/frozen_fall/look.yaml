height: 5.7
pivot: [0.5, 0.0246]
shadow: false
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
