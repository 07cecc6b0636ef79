format: 1
title: On and Off
spawn: [0, 0, 0]
on_enter: [{abilities: [help, slash]}]
help:
  - Each strike turns these switches over. The far gate wants both.
  - run: offer_way_out
expect: [{without: [help], needs: [slash], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: tree, at: [2, 4, 6]}
  - {look: tree, at: [11, 4, 6]}
  - {look: pine, at: [22, 4, 6]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: gate, name: near_gate, at: [8, 0, 0], size: [0.6, 4, 8], opens_with: first}
  - {type: switch, name: first, at: [4, 0, 0], mode: toggle}
  - {type: switch, name: second, at: [12, 0, 0], mode: toggle}
  - {type: gate, name: far_gate, at: [16, 0, 0], size: [0.6, 4, 8], opens_with: first and second}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: switch}]}
