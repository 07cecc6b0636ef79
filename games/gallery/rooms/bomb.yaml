format: 1
title: Stand Well Back
spawn: [0, 0, 0]
on_enter: [{abilities: [help, bomb]}]
help:
  - A blast breaks the boulder. It also reaches the switch behind the gate.
  - run: offer_way_out
expect: [{without: [help], needs: [bomb]}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
  - {min: [5, 0, 1.5], max: [7, 4, 4], top: stone, side: wall}
  - {min: [5, 0, -4], max: [7, 2.6, -1.5], top: stone, side: wall}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: pine, at: [3, 4, 6]}
  - {look: tree, at: [13, 4, 7]}
  - {look: pine, at: [22, 4, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: breakable_rock, name: boulder, at: [6, 0, 0], size: [3, 3.5, 3], answers_to: [blast]}
  - {type: grass, name: grass, at: [3.4, 0, 2.6], answers_to: [blast]}
  - {type: gate, name: gate, at: [14, 0, 0], size: [1, 4, 8], opens_with: switch}
  - {type: switch, name: switch, at: [15.4, 0, 1.5], answers_to: [blast]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: bomb}]}
