format: 1
title: Against the Clock
spawn: [0, 0, 0]
on_enter: [{abilities: [help, slash, dash]}]
help:
  - That gate will not wait for a walk. Tap twice to dash.
  - run: offer_way_out
expect: [{without: [help], needs: [dash], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [32, 0, 4]}
  - {min: [-24, -3, 4], max: [52, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [32, -3, -4], max: [52, 4, 4]}
  - {min: [-4, -9, -5], max: [32, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [52, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-5, 4, 6]}
  - {look: pine, at: [3, 4, 8]}
  - {look: pine, at: [13, 4, 6]}
  - {look: tree, at: [22, 4, 7]}
  - {look: tree, at: [29, 4, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [30.5, 0, 3.2], scale: 0.8}
objects:
  - {type: switch, name: switch, at: [3, 0, 0], mode: timed, ticks: 130}
  - {type: gate, name: gate, at: [24, 0, 0], size: [1, 4, 8], opens_with: switch}
  - {type: goal, name: goal, at: [29, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: dash}]}
