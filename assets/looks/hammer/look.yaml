height: 3.5
pivot: [0.5, 0.1143]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
  hammer: {frames: [hammer_0.svg, hammer_1.svg, hammer_2.svg, hammer_3.svg, hammer_4.svg, hammer_5.svg, hammer_6.svg, hammer_7.svg], ticks: [2, 2, 3, 1, 1, 4, 3, 8], loop: false}
