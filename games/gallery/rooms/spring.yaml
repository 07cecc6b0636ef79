format: 1
title: A Step Up
spawn: [-6, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - That ledge is far too high for a jump.
  - Walk onto the spring, and steer for the top.
  - run: offer_way_out

expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-10, -3, -4], max: [12, 0, 5]}
  - {min: [7, 0, -4], max: [12, 4, 5]}
  - {min: [-22, -3, 5], max: [7, 2, 9]}
  - {min: [7, -3, 5], max: [24, 4, 9]}
  - {min: [-22, -3, -4], max: [-10, 2, 5]}
  - {min: [12, -3, -4], max: [24, 6, 5]}
  - {min: [-11, -3, -5], max: [13, 20, -4], hidden: true}
  - {min: [-11, 2, 5], max: [13, 20, 6], hidden: true}
  - {min: [-11, 2, -4], max: [-10, 20, 5], hidden: true}
  - {min: [12, 2, -4], max: [13, 20, 5], hidden: true}
  - {min: [-22, -4, -20], max: [24, -0.8, -4], top: water}

scenery:
  - {look: tree, at: [-7, 2, 6.6], scale: 1.1}
  - {look: tree, at: [8, 4, 6.6]}
  - {look: pine, at: [-1, 2, 7.2], scale: 0.9}
  - {look: bush, at: [-3.6, 2, 5.8]}
  - {look: bush, at: [2.4, 2, 6], scale: 0.8}
  - {look: bush, at: [-9, 0, 4.2]}
  - {look: flower, at: [-7.4, 0, 4.3], scale: 0.8}
  - {look: flower, at: [11, 4, 3.4], scale: 0.8}
  - {look: tuft, at: [-8, 0, -2.6], scale: 0.7}

objects:
  - {type: spring, name: spring, at: [4.5, 0, 0]}
  - {type: goal, name: goal, at: [10, 4, 0], on_active: [{wait: 60}, {warp: hall, entrance: spring}]}
