format: 1
title: First Frost
theme: cave
spawn: [-6, 0, 0]
on_enter: [{abilities: [help, toss, slash]}]
help:
  - A cube slides only on ice, and melts anywhere else.
  - Strike the crystal to freeze the ground, then give the cube a shove with the horn.
  - run: offer_way_out

expect: [{without: [help], needs: [slash], no_soft_lock: true}]
solids:
  - {min: [-10, -3, -4], max: [12, 0, 5]}
  - {min: [6, 0, 2], max: [7.5, 3, 5], top: stone, side: wall}
  - {min: [6, 0, -4], max: [7.5, 2.5, -2], top: stone, side: wall}
  - {min: [6, 2.5, -4], max: [7.5, 20, 5], hidden: true}
  - {min: [3, 0, 2], max: [4, 1, 4], top: stone, side: cave}
  - {min: [-22, -3, 5], max: [24, 2, 9]}
  - {min: [-22, -3, -4], max: [-10, 2, 5]}
  - {min: [12, -3, -4], max: [24, 2, 5]}
  - {min: [-11, -3, -5], max: [13, 20, -4], hidden: true}
  - {min: [-11, 2, 5], max: [13, 20, 6], hidden: true}
  - {min: [-11, 2, -4], max: [-10, 20, 5], hidden: true}
  - {min: [12, 2, -4], max: [13, 20, 5], hidden: true}

scenery:
  - {look: crystal, at: [-7, 2, 6.6], scale: 1.1}
  - {look: crystal, at: [8, 2, 6.6]}
  - {look: mushroom, at: [-1, 2, 7.2], scale: 0.9}
  - {look: mushroom, at: [-3.6, 2, 5.8]}
  - {look: mushroom, at: [2.4, 2, 6], scale: 0.8}
  - {look: mushroom, at: [-9, 0, 4.2]}
  - {look: pebbles, at: [-7.4, 0, 4.3], scale: 0.8}
  - {look: pebbles, at: [11, 0, 3.4], scale: 0.8}
  - {look: pebbles, at: [-8, 0, -2.6], scale: 0.7}

objects:
  - {type: ice_switch, name: frost, at: [-1, 0, 0], reach: 5}
  - {type: push_rock, name: cube, at: [-4, 0, 3], size: [1.6, 1.6, 1.6], mode: ice_x, push: 10}
  - {type: plate, name: plate, at: [2.2, 0, 3]}
  - {type: gate, name: gate, at: [6.75, 0, 0], size: [0.6, 3, 4], opens_with: plate}
  - {type: goal, name: goal, at: [10, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: ice_switch}]}
