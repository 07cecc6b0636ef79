format: 1
title: One Step Too High
spawn: [0, 0, 0]
on_enter: [{abilities: [help, double_jump]}]
help:
  - Those ledges are too high for one jump. Press jump again at the top of it.
  - run: offer_way_out
expect: [{without: [help], needs: [double_jump]}]
solids:
  - {min: [-4, -3, -4], max: [6, 0, 4]}
  - {min: [6, -3, -4], max: [12, 2.2, 4], top: stone, side: wall}
  - {min: [12, -3, -4], max: [22, 4.4, 4]}
  - {min: [-24, -3, 4], max: [44, 6, 10]}
  - {min: [-24, -3, -4], max: [-4, 6, 4]}
  - {min: [22, -3, -4], max: [44, 9, 4]}
  - {min: [-4, -9, -5], max: [22, 16, -4], hidden: true}
  - {min: [-4, 6, 4], max: [22, 16, 5], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [2, 6, 7]}
  - {look: tree, at: [14, 6, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: bush, at: [4, 0, 3.2]}
  - {look: flower, at: [20.5, 4.4, 3.2], scale: 0.8}
objects:
  - {type: goal, name: goal, at: [18, 4.4, 0], on_active: [{wait: 60}, {warp: hall, entrance: double_jump}]}
