format: 1
title: The Far Switch
spawn: [0, 0, 0]
on_enter: [{abilities: [help, toss]}]
help:
  - The switch is out of reach of anything but a boomerang.
  - run: offer_way_out
expect: [{without: [help], needs: [toss], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-6, 4, 7]}
  - {look: tree, at: [3, 4, 6]}
  - {look: tree, at: [13, 4, 7]}
  - {look: tree, at: [20, 4, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: spikes, name: thorns, at: [9.5, 0, 2.5], size: [9, 0.5, 3]}
  - {type: switch, name: switch, at: [12, 0, 3.4]}
  - {type: gate, name: gate, at: [17, 0, 0], size: [1, 4, 8], opens_with: switch}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: toss}]}
