format: 1
title: A Step Up
spawn: [0, 0, 0]
on_enter: [{abilities: [help, slash]}]
help:
  - The ledge is too high, but a rock can be moved.
  - run: offer_way_out
expect: [{without: [help], needs: [slash], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
  - {min: [12, 0, -4], max: [24, 2.2, 4]}
scenery:
  - {look: tree, at: [-6, 4, 8]}
  - {look: pine, at: [3, 4, 6]}
  - {look: tree, at: [12, 4, 6]}
  - {look: tree, at: [22, 4, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: push_rock, name: rock, at: [6, 0, 0], size: [2, 1.2, 2], push: 10}
  - {type: goal, name: goal, at: [21, 2.2, 0], on_active: [{wait: 60}, {warp: hall, entrance: push_rock}]}
