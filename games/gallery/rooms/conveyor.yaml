format: 1
title: The Fast Lane
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Two of these belts run faster than anyone can walk against.
  - run: offer_way_out
expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-7, 4, 6]}
  - {look: pine, at: [4, 4, 7]}
  - {look: pine, at: [13, 4, 7]}
  - {look: pine, at: [22, 4, 8]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: conveyor, name: near, at: [10, 0, -2.7], size: [10, 0.5, 2.6], velocity: [-9, 0, 0]}
  - {type: conveyor, name: middle, at: [10, 0, 0], size: [10, 0.5, 2.6], velocity: [-9, 0, 0]}
  - {type: conveyor, name: far, at: [10, 0, 2.7], size: [10, 0.5, 2.6], velocity: [4, 0, 0]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: conveyor}]}
