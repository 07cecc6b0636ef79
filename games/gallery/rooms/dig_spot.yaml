format: 1
title: Something Buried
spawn: [0, 0, 0]
on_enter: [{abilities: [help, dig]}]
help:
  - Come up from a dig where the ground is marked.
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
  - {look: tree, at: [-5, 4, 7]}
  - {look: pine, at: [2, 4, 7]}
  - {look: tree, at: [11, 4, 8]}
  - {look: tree, at: [21, 4, 8]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: dig_spot, name: spot, at: [7, 0, 0]}
  - {type: gate, name: gate, at: [15, 0, 0], size: [1, 4, 8], opens_with: spot}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: dig_spot}]}
