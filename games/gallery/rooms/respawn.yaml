format: 1
title: A Useful Dip
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Fall in after touching the sign, and the party comes back on the far bank.
  - run: offer_way_out
expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [5, 0, 4]}
  - {min: [14, -3, -4], max: [24, 0, 4]}
  - {min: [5, -4, -4], max: [14, -3, 4], top: sand}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-6, 4, 6]}
  - {look: tree, at: [2, 4, 7]}
  - {look: tree, at: [12, 4, 6]}
  - {look: pine, at: [22, 4, 6]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: respawn, name: sign, look: sign, at: [3, 0, 2], size: [2, 2, 2], point: [16, 0, 0]}
  - {type: water, name: water, at: [9.5, -3, 0], size: [9, 2.7, 8]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: respawn}]}
