format: 1
title: Over the Water
spawn: [0, 0, 0]
on_enter: [{abilities: [help, fly]}]
help:
  - Hold the ability button, and the bee carries everyone for four seconds.
  - run: offer_way_out
expect: [{without: [help], needs: [fly], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [4, 0, 4]}
  - {min: [13, -3, -4], max: [24, 0, 4]}
  - {min: [4, -4, -4], max: [13, -3, 4], top: sand}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-5, 4, 6]}
  - {look: pine, at: [2, 4, 8]}
  - {look: tree, at: [12, 4, 6]}
  - {look: tree, at: [20, 4, 6]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: water, name: water, at: [8.5, -3, 0], size: [9, 2.7, 8]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: fly}]}
