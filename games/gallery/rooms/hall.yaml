format: 1
title: The Hall of Doors
spawn: [0, 0, 0]
on_enter: [{abilities: [help, slash, dash]}]
help:
  - Each door leads to one small puzzle. Jump beside it to go in.
  - In there, ask for help to hear a hint or to come back.
expect: [{name: the farthest door, to: shop}]
solids:
  - {min: [-4, -3, -4], max: [240, 0, 4]}
  - {min: [-24, -3, 4], max: [252, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [240, -3, -4], max: [252, 4, 4]}
  - {min: [-4, -9, -5], max: [240, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [252, -2.5, -4], top: water}
patches:
  - {from: [-1, 0, 0], to: [238, 0, 0], width: 2.6}
scenery:
  - {look: tree, at: [-5, 4, 6]}
  - {look: tree, at: [2, 4, 7]}
  - {look: pine, at: [11, 4, 6]}
  - {look: tree, at: [21, 4, 6]}
  - {look: pine, at: [30, 4, 7]}
  - {look: pine, at: [38, 4, 6]}
  - {look: pine, at: [49, 4, 7]}
  - {look: pine, at: [58, 4, 8]}
  - {look: tree, at: [67, 4, 7]}
  - {look: tree, at: [76, 4, 8]}
  - {look: tree, at: [85, 4, 6]}
  - {look: pine, at: [94, 4, 8]}
  - {look: pine, at: [102, 4, 7]}
  - {look: pine, at: [110, 4, 7]}
  - {look: pine, at: [120, 4, 7]}
  - {look: tree, at: [128, 4, 7]}
  - {look: tree, at: [139, 4, 8]}
  - {look: pine, at: [146, 4, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [150.5, 0, 3.2], scale: 0.8}
objects:
  - {type: door, name: battle, at: [0, 0, 3.6], size: [2, 3, 0.6], to: battle, jump: true, arrival: [0, 0, 1]}
  - {type: door, name: berry, at: [4, 0, 3.6], size: [2, 3, 0.6], to: berry, jump: true, arrival: [4, 0, 1]}
  - {type: door, name: camera_zone, at: [8, 0, 3.6], size: [2, 3, 0.6], to: camera_zone, jump: true, arrival: [8, 0, 1]}
  - {type: door, name: coil, at: [12, 0, 3.6], size: [2, 3, 0.6], to: coil, jump: true, arrival: [12, 0, 1]}
  - {type: door, name: conveyor, at: [16, 0, 3.6], size: [2, 3, 0.6], to: conveyor, jump: true, arrival: [16, 0, 1]}
  - {type: door, name: crank, at: [20, 0, 3.6], size: [2, 3, 0.6], to: crank, jump: true, arrival: [20, 0, 1]}
  - {type: door, name: dash, at: [24, 0, 3.6], size: [2, 3, 0.6], to: dash, jump: true, arrival: [24, 0, 1]}
  - {type: door, name: dig, at: [28, 0, 3.6], size: [2, 3, 0.6], to: dig, jump: true, arrival: [28, 0, 1]}
  - {type: door, name: dig_spot, at: [32, 0, 3.6], size: [2, 3, 0.6], to: dig_spot, jump: true, arrival: [32, 0, 1]}
  - {type: door, name: droplet, at: [36, 0, 3.6], size: [2, 3, 0.6], to: droplet, jump: true, arrival: [36, 0, 1]}
  - {type: door, name: enemy, at: [40, 0, 3.6], size: [2, 3, 0.6], to: enemy, jump: true, arrival: [40, 0, 1]}
  - {type: door, name: fly, at: [44, 0, 3.6], size: [2, 3, 0.6], to: fly, jump: true, arrival: [44, 0, 1]}
  - {type: door, name: freeze, at: [48, 0, 3.6], size: [2, 3, 0.6], to: freeze, jump: true, arrival: [48, 0, 1]}
  - {type: door, name: geyser, at: [52, 0, 3.6], size: [2, 3, 0.6], to: geyser, jump: true, arrival: [52, 0, 1]}
  - {type: door, name: horn_dash, at: [56, 0, 3.6], size: [2, 3, 0.6], to: horn_dash, jump: true, arrival: [56, 0, 1]}
  - {type: door, name: ice_switch, at: [60, 0, 3.6], size: [2, 3, 0.6], to: ice_switch, jump: true, arrival: [60, 0, 1]}
  - {type: door, name: ice_zone, at: [64, 0, 3.6], size: [2, 3, 0.6], to: ice_zone, jump: true, arrival: [64, 0, 1]}
  - {type: door, name: icicle, at: [68, 0, 3.6], size: [2, 3, 0.6], to: icicle, jump: true, arrival: [68, 0, 1]}
  - {type: door, name: interior, at: [72, 0, 3.6], size: [2, 3, 0.6], to: interior, jump: true, arrival: [72, 0, 1]}
  - {type: door, name: item, at: [76, 0, 3.6], size: [2, 3, 0.6], to: item, jump: true, arrival: [76, 0, 1]}
  - {type: door, name: jump_to, at: [80, 0, 3.6], size: [2, 3, 0.6], to: jump_to, jump: true, arrival: [80, 0, 1]}
  - {type: door, name: keep_dig, at: [84, 0, 3.6], size: [2, 3, 0.6], to: keep_dig, jump: true, arrival: [84, 0, 1]}
  - {type: door, name: logic, at: [88, 0, 3.6], size: [2, 3, 0.6], to: logic, jump: true, arrival: [88, 0, 1]}
  - {type: door, name: npc, at: [92, 0, 3.6], size: [2, 3, 0.6], to: npc, jump: true, arrival: [92, 0, 1]}
  - {type: door, name: platform, at: [96, 0, 3.6], size: [2, 3, 0.6], to: platform, jump: true, arrival: [96, 0, 1]}
  - {type: door, name: push_rock, at: [100, 0, 3.6], size: [2, 3, 0.6], to: push_rock, jump: true, arrival: [100, 0, 1]}
  - {type: door, name: pusher, at: [104, 0, 3.6], size: [2, 3, 0.6], to: pusher, jump: true, arrival: [104, 0, 1]}
  - {type: door, name: respawn, at: [108, 0, 3.6], size: [2, 3, 0.6], to: respawn, jump: true, arrival: [108, 0, 1]}
  - {type: door, name: save_point, at: [112, 0, 3.6], size: [2, 3, 0.6], to: save_point, jump: true, arrival: [112, 0, 1]}
  - {type: door, name: shield, at: [116, 0, 3.6], size: [2, 3, 0.6], to: shield, jump: true, arrival: [116, 0, 1]}
  - {type: door, name: slash, at: [120, 0, 3.6], size: [2, 3, 0.6], to: slash, jump: true, arrival: [120, 0, 1]}
  - {type: door, name: spring, at: [124, 0, 3.6], size: [2, 3, 0.6], to: spring, jump: true, arrival: [124, 0, 1]}
  - {type: door, name: submarine, at: [128, 0, 3.6], size: [2, 3, 0.6], to: submarine, jump: true, arrival: [128, 0, 1]}
  - {type: door, name: switch, at: [132, 0, 3.6], size: [2, 3, 0.6], to: switch, jump: true, arrival: [132, 0, 1]}
  - {type: door, name: toss, at: [136, 0, 3.6], size: [2, 3, 0.6], to: toss, jump: true, arrival: [136, 0, 1]}
  - {type: door, name: trigger, at: [140, 0, 3.6], size: [2, 3, 0.6], to: trigger, jump: true, arrival: [140, 0, 1]}
  - {type: door, name: wind, at: [144, 0, 3.6], size: [2, 3, 0.6], to: wind, jump: true, arrival: [144, 0, 1]}
  - {type: door, name: boss, at: [148, 0, 3.6], size: [2, 3, 0.6], to: boss, jump: true, arrival: [148, 0, 1]}
  - {type: door, name: shop, at: [152, 0, 3.6], size: [2, 3, 0.6], to: shop, jump: true, arrival: [152, 0, 1]}
  - {type: door, name: double_jump, at: [156, 0, 3.6], size: [2, 3, 0.6], to: double_jump, jump: true, arrival: [156, 0, 1]}
  - {type: door, name: glide, at: [160, 0, 3.6], size: [2, 3, 0.6], to: glide, jump: true, arrival: [160, 0, 1]}
  - {type: door, name: unseen, at: [164, 0, 3.6], size: [2, 3, 0.6], to: unseen, jump: true, arrival: [164, 0, 1]}
  - {type: door, name: hammer, at: [168, 0, 3.6], size: [2, 3, 0.6], to: hammer, jump: true, arrival: [168, 0, 1]}
  - {type: door, name: cutscene, at: [172, 0, 3.6], size: [2, 3, 0.6], to: cutscene, jump: true, arrival: [172, 0, 1]}
  - {type: door, name: bomb, at: [176, 0, 3.6], size: [2, 3, 0.6], to: bomb, jump: true, arrival: [176, 0, 1]}
  - {type: door, name: grapple, at: [180, 0, 3.6], size: [2, 3, 0.6], to: grapple, jump: true, arrival: [180, 0, 1]}
  - {type: door, name: roam, at: [184, 0, 3.6], size: [2, 3, 0.6], to: roam, jump: true, arrival: [184, 0, 1]}
  - {type: door, name: watch, at: [188, 0, 3.6], size: [2, 3, 0.6], to: watch, jump: true, arrival: [188, 0, 1]}
  - {type: door, name: hunt, at: [192, 0, 3.6], size: [2, 3, 0.6], to: hunt, jump: true, arrival: [192, 0, 1]}
  - {type: door, name: shoot, at: [196, 0, 3.6], size: [2, 3, 0.6], to: shoot, jump: true, arrival: [196, 0, 1]}
  - {type: door, name: disguise, at: [200, 0, 3.6], size: [2, 3, 0.6], to: disguise, jump: true, arrival: [200, 0, 1]}
  - {type: door, name: badges, at: [204, 0, 3.6], size: [2, 3, 0.6], to: badges, jump: true, arrival: [204, 0, 1]}
  - {type: door, name: rolling_rock, at: [208, 0, 3.6], size: [2, 3, 0.6], to: rolling_rock, jump: true, arrival: [208, 0, 1]}
  - {type: door, name: rotating_platform, at: [212, 0, 3.6], size: [2, 3, 0.6], to: rotating_platform, jump: true, arrival: [212, 0, 1]}
  - {type: door, name: water_switch, at: [216, 0, 3.6], size: [2, 3, 0.6], to: water_switch, jump: true, arrival: [216, 0, 1]}
  - {type: door, name: enemy_spawner, at: [220, 0, 3.6], size: [2, 3, 0.6], to: enemy_spawner, jump: true, arrival: [220, 0, 1]}
  - {type: door, name: battle_set, at: [224, 0, 3.6], size: [2, 3, 0.6], to: battle_set, jump: true, arrival: [224, 0, 1]}
  - {type: door, name: map, at: [228, 0, 3.6], size: [2, 3, 0.6], to: map, jump: true, arrival: [228, 0, 1]}
  - {type: door, name: minigame, at: [232, 0, 3.6], size: [2, 3, 0.6], to: minigame, jump: true, arrival: [232, 0, 1]}
  - {type: door, name: credits, at: [236, 0, 3.6], size: [2, 3, 0.6], to: credits, jump: true, arrival: [236, 0, 1]}
