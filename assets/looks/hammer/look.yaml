height: 3.3
pivot: [0.5, 0.1212]
clips:
  idle: {frames: [idle_0.svg], ticks: 30}
  slash: {frames: [slash_0.svg, slash_1.svg, slash_2.svg, slash_3.svg, slash_4.svg, slash_5.svg, slash_6.svg, slash_7.svg], ticks: [2, 2, 3, 1, 1, 4, 3, 8], loop: false}
