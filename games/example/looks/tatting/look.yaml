height: 3.6
pivot: [0.5, 0.0389]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_0.svg, idle_11.svg, idle_12.svg, idle_13.svg, idle_12.svg, idle_13.svg, idle_12.svg, idle_13.svg], ticks: [16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 4, 4, 4, 4, 4, 4]}
  walk: {frames: [walk_0.svg, walk_1.svg, walk_2.svg, walk_3.svg], ticks: 6}
  talk: {frames: [talk_0.svg, talk_1.svg], ticks: 9}
  portrait: {frames: [portrait_0.svg], ticks: 30}
  windup: {frames: [windup_0.svg, windup_1.svg], ticks: 4}
  attack: {frames: [attack_0.svg], ticks: 30}
  hurt: {frames: [hurt_0.svg], ticks: 30}
  dizzy: {frames: [dizzy_0.svg, dizzy_1.svg], ticks: 14}
  sleep: {frames: [sleep_0.svg], ticks: 30}
  read: {frames: [read_0.svg, read_1.svg, read_2.svg, read_3.svg], ticks: [50, 50, 8, 70]}
  cry: {frames: [cry_0.svg, cry_1.svg], ticks: 12}
