format: 1
title: The Winding Lift
spawn: [-6, 0, 0]
on_enter: [{abilities: [help, toss, halt]}]
help:
  - That crank winds the lift up, but only while something turns it.
  - Stand on the lift, toss the boomerang at the crank, then hold the button to keep it there.
  - run: offer_way_out

expect: [{without: [help], needs: [toss, halt]}]
solids:
  - {min: [-10, -3, -4], max: [12, 0, 5]}
  - {min: [7, 0, -4], max: [12, 3.5, 5]}
  - {min: [-22, -3, 5], max: [7, 2, 9]}
  - {min: [7, -3, 5], max: [24, 3.5, 9]}
  - {min: [-22, -3, -4], max: [-10, 2, 5]}
  - {min: [12, -3, -4], max: [24, 5.5, 5]}
  - {min: [-11, -3, -5], max: [13, 20, -4], hidden: true}
  - {min: [-11, 2, 5], max: [13, 20, 6], hidden: true}
  - {min: [-11, 2, -4], max: [-10, 20, 5], hidden: true}
  - {min: [12, 2, -4], max: [13, 20, 5], hidden: true}
  - {min: [-22, -4, -20], max: [24, -0.8, -4], top: water}

scenery:
  - {look: tree, at: [-8, 2, 6.6], scale: 1.1}
  - {look: tree, at: [9, 3.5, 6.6]}
  - {look: pine, at: [-2, 2, 7.2], scale: 0.9}
  - {look: bush, at: [-4.6, 2, 5.8]}
  - {look: bush, at: [2.4, 2, 6], scale: 0.8}
  - {look: bush, at: [-9, 0, 4.2]}
  - {look: flower, at: [-7.4, 0, 4.3], scale: 0.8}
  - {look: flower, at: [11, 3.5, 3.4], scale: 0.8}
  - {look: tuft, at: [-8, 0, -2.6], scale: 0.7}

objects:
  - {type: crank, name: crank, at: [0, 0, 1.5]}
  - {type: platform, name: lift, at: [5.5, -0.3, 1.5], path: [[5.5, 3, 1.5]], follows: crank}
  - {type: goal, name: goal, at: [10, 3.5, 0], on_active: [{wait: 60}, {warp: hall, entrance: crank}]}
