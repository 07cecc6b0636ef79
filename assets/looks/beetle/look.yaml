height: 3.0
pivot: [0.5, 0.0467]
clips:
  idle: {frames: [idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_0.svg, idle_1.svg, idle_6.svg], ticks: [32, 32, 32, 32, 32, 25, 7]}
  walk: {frames: [walk_0.svg, walk_1.svg, walk_2.svg, walk_3.svg], ticks: 7}
  talk: {frames: [talk_0.svg, talk_1.svg], ticks: 9}
  idle_back: {frames: [idle_back_0.svg, idle_back_1.svg], ticks: 32}
  walk_back: {frames: [walk_back_0.svg, walk_back_1.svg, walk_back_2.svg, walk_back_3.svg], ticks: 7}
  jump: {frames: [jump_0.svg], ticks: 30}
  fall: {frames: [fall_0.svg], ticks: 30}
  hurt: {frames: [hurt_0.svg], ticks: 30}
  block: {frames: [block_0.svg], ticks: 30}
  sleep: {frames: [sleep_0.svg, sleep_1.svg], ticks: 45}
  down: {frames: [down_0.svg], ticks: 30}
  cheer: {frames: [cheer_0.svg, cheer_1.svg], ticks: 14}
  carried: {frames: [carried_0.svg, carried_1.svg], ticks: 14}
  slash: {frames: [slash_0.svg, slash_1.svg], ticks: [15, 9], loop: false}
  hammer: {frames: [slash_0.svg, hammer_1.svg], ticks: [8, 18], loop: false}
  portrait: {frames: [portrait_0.svg], ticks: 30}
  dash: {frames: [dash_0.svg, dash_1.svg, dash_2.svg, dash_3.svg], ticks: 4}
  burrow: {frames: [burrow_0.svg, burrow_1.svg], ticks: 6}
