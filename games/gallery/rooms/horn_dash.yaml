format: 1
title: The Cracked Rock
spawn: [0, 0, 0]
on_enter: [{abilities: [help, slash, dash, horn_dash]}]
help:
  - Only a horn dash breaks a rock like that.
  - run: offer_way_out
expect: [{without: [help], needs: [horn_dash], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
  - {min: [9, 0, 1.5], max: [11, 4, 4], top: stone, side: wall}
  - {min: [9, 0, -4], max: [11, 2.6, -1.5], top: stone, side: wall}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: pine, at: [2, 4, 6]}
  - {look: pine, at: [13, 4, 6]}
  - {look: tree, at: [21, 4, 8]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: breakable_rock, name: rock, at: [10, 0, 0], size: [3, 3.5, 3]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: horn_dash}]}
