format: 1
title: One Great Leap
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Stand on the flowers, and the party leaps.
  - run: offer_way_out
expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [5, 0, 4]}
  - {min: [15, -3, -4], max: [24, 0, 4]}
  - {min: [5, -4, -4], max: [15, -3, 4], top: sand}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-7, 4, 8]}
  - {look: tree, at: [3, 4, 7]}
  - {look: tree, at: [12, 4, 6]}
  - {look: tree, at: [22, 4, 8]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: water, name: water, at: [10, -3, 0], size: [10, 2.7, 8]}
  - {type: trigger, name: flowers, look: flower, at: [3.5, 0, 0], size: [1.5, 2, 1.5], steps: [{jump_to: [17, 0, 0], height: 8}]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: jump_to}]}
