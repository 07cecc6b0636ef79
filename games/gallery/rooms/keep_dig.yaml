format: 1
title: The Long Burrow
spawn: [0, 0, 0]
on_enter: [{abilities: [help, dig]}]
help:
  - Between those fences a dig goes on by itself.
  - run: offer_way_out
expect: [{without: [help], needs: [dig], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-7, 4, 6]}
  - {look: tree, at: [4, 4, 7]}
  - {look: tree, at: [13, 4, 8]}
  - {look: pine, at: [21, 4, 6]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: dig_wall, name: near_fence, at: [6, 0, 0], size: [0.6, 3, 8]}
  - {type: keep_dig, name: burrow, at: [10, 0, 0], size: [8, 2, 8]}
  - {type: dig_wall, name: far_fence, at: [14, 0, 0], size: [0.6, 3, 8]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: keep_dig}]}
