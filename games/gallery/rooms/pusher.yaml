format: 1
title: Keep Off the Ledge
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Nobody can stay on the near block. The far one is fine.
  - run: offer_way_out
expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
  - {min: [7, 0, -4], max: [9, 1, 0], top: ice, side: cave}
  - {min: [7, 0, 0], max: [9, 1, 4], top: stone, side: wall}
  - {min: [9, 0, -4], max: [11, 2, 4], top: stone, side: wall}
scenery:
  - {look: pine, at: [-5, 4, 8]}
  - {look: tree, at: [2, 4, 8]}
  - {look: pine, at: [13, 4, 7]}
  - {look: pine, at: [21, 4, 7]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: pusher, name: pusher, at: [8, 1, -2], size: [2, 3, 4], speed: 9}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: pusher}]}
