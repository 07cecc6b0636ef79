height: 2.1
pivot: [0.5, 0.0667]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
