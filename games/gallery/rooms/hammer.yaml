format: 1
title: Heavy Blows
spawn: [0, 0, 0]
on_enter: [{abilities: [help, hammer]}]
help:
  - The hammer breaks the boulder. Then knock the rock onto the plate, and hit the switch.
  - run: offer_way_out
expect: [{without: [help], needs: [hammer]}]
solids:
  - {min: [-4, -3, -4], max: [26, 0, 4]}
  - {min: [-24, -3, 4], max: [46, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [26, -3, -4], max: [46, 4, 4]}
  - {min: [-4, -9, -5], max: [26, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [46, -2.5, -4], top: water}
  - {min: [5, 0, 1.5], max: [7, 4, 4], top: stone, side: wall}
  - {min: [5, 0, -4], max: [7, 2.6, -1.5], top: stone, side: wall}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: pine, at: [3, 4, 6]}
  - {look: tree, at: [13, 4, 7]}
  - {look: pine, at: [22, 4, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [24.5, 0, 3.2], scale: 0.8}
objects:
  - {type: breakable_rock, name: boulder, at: [6, 0, 0], size: [3, 3.5, 3], answers_to: [hammer]}
  - {type: push_rock, name: rock, at: [11, 0, 0], size: [1.6, 1.6, 1.6], mode: rock_x, answers_to: [hammer]}
  - {type: plate, name: plate, at: [13, 0, 0]}
  - {type: switch, name: switch, at: [16, 0, 2.6], answers_to: [hammer]}
  - {type: gate, name: gate, at: [19, 0, 0], size: [1, 4, 8], opens_with: plate and switch}
  - {type: goal, name: goal, at: [23, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: hammer}]}
