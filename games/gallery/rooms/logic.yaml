format: 1
title: Two Out of Three
spawn: [-6, 0, 0]
on_enter: [{abilities: [help, toss]}]
help:
  - The gate wants the outer switches on, and the middle one off.
  - One logic object watches all three, and the gate watches that.
  - run: offer_way_out

expect: [{without: [help], needs: [toss], no_soft_lock: true}]
solids:
  - {min: [-10, -3, -4], max: [12, 0, 5]}
  - {min: [6, 0, 2], max: [7.5, 3, 5], top: stone, side: wall}
  - {min: [6, 0, -4], max: [7.5, 2.5, -2], top: stone, side: wall}
  - {min: [6, 2.5, -4], max: [7.5, 20, 5], hidden: true}
  - {min: [-22, -3, 5], max: [24, 2, 9]}
  - {min: [-22, -3, -4], max: [-10, 2, 5]}
  - {min: [12, -3, -4], max: [24, 2, 5]}
  - {min: [-11, -3, -5], max: [13, 20, -4], hidden: true}
  - {min: [-11, 2, 5], max: [13, 20, 6], hidden: true}
  - {min: [-11, 2, -4], max: [-10, 20, 5], hidden: true}
  - {min: [12, 2, -4], max: [13, 20, 5], hidden: true}
  - {min: [-22, -4, -20], max: [24, -0.8, -4], top: water}

scenery:
  - {look: tree, at: [-6, 2, 6.6], scale: 1.1}
  - {look: tree, at: [7, 2, 6.6]}
  - {look: pine, at: [0, 2, 7.2], scale: 0.9}
  - {look: bush, at: [-2.6, 2, 5.8]}
  - {look: bush, at: [2.4, 2, 6], scale: 0.8}
  - {look: bush, at: [-9, 0, 4.2]}
  - {look: flower, at: [-7.4, 0, 4.3], scale: 0.8}
  - {look: flower, at: [11, 0, 3.4], scale: 0.8}
  - {look: tuft, at: [-8, 0, -2.6], scale: 0.7}

objects:
  - {type: switch, name: west, at: [-4, 0, 3.5], mode: toggle}
  - {type: switch, name: middle, at: [-0.5, 0, 3.5], mode: toggle}
  - {type: switch, name: east, at: [3, 0, 3.5], mode: toggle}
  - {type: logic, name: answer, at: [0, 0, 0], while: west and east and not middle}
  - {type: gate, name: gate, at: [6.75, 0, 0], size: [0.6, 3, 4], opens_with: answer}
  - {type: goal, name: goal, at: [10, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: logic}]}
