height: 3.2
pivot: [0.5, 0.0437]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_4.svg], ticks: [24, 24, 24, 18, 6]}
  walk: {frames: [walk_0.svg, walk_1.svg, walk_2.svg, walk_3.svg], ticks: 7}
  windup: {frames: [windup_0.svg, windup_1.svg], ticks: 4}
  attack: {frames: [attack_0.svg], ticks: 30}
  hurt: {frames: [hurt_0.svg], ticks: 30}
  sleep: {frames: [sleep_0.svg], ticks: 30}
  dizzy: {frames: [dizzy_0.svg, dizzy_1.svg], ticks: 14}
