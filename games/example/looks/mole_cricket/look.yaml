height: 3.0
pivot: [0.5, 0.0467]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_6.svg], ticks: [32, 32, 32, 32, 32, 25, 7]}
  walk: {frames: [walk_0.svg, walk_1.svg, walk_2.svg, walk_3.svg], ticks: 7}
  talk: {frames: [talk_0.svg, talk_1.svg], ticks: 9}
  portrait: {frames: [portrait_0.svg], ticks: 30}
