format: 1
title: A Cold Touch
spawn: [0, 0, 0]
on_enter: [{abilities: [help, freeze]}]
help:
  - A freeze reaches a little way ahead, even through bars.
  - run: offer_way_out
expect: [{without: [help], needs: [freeze], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-7, 4, 7]}
  - {look: pine, at: [2, 4, 8]}
  - {look: pine, at: [12, 4, 6]}
  - {look: pine, at: [22, 4, 7]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: gate, name: gate, at: [9, 0, 0], size: [1, 4, 8], opens_with: switch}
  - {type: switch, name: switch, at: [10.6, 0, 0]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: freeze}]}
