format: 1
title: Low Water
spawn: [0, 0, 0]
help:
  - The switch drains the ford.
  - run: offer_way_out
expect: [{without: [help]}]
solids:
  - {min: [-4, -3, -4], max: [6, 0, 4]}
  - {min: [6, -3, -4], max: [16, -1, 4], top: stone}
  - {min: [16, -3, -4], max: [26, 0, 4]}
  - {min: [-24, -3, 4], max: [46, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [26, -3, -4], max: [46, 4, 4]}
  - {min: [-4, -9, -5], max: [26, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [46, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: pine, at: [5, 4, 6]}
  - {look: tree, at: [15, 4, 7]}
  - {look: flower, at: [24.5, 0, 3.2], scale: 0.8}
objects:
  - {type: switch, name: sluice, at: [3, 0, 2.6], mode: toggle}
  - {type: tide, name: ford, at: [11, -3.6, 0], size: [10, 2, 8], rise: 1.4, high: not sluice}
  - {type: goal, name: goal, at: [23, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: water_switch}]}
