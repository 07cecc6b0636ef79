format: 1
title: On the Breeze
spawn: [0, 3, 0]
on_enter: [{abilities: [help, glide]}]
help:
  - Jump from the edge, then press jump again and hold it, to drift over the water.
  - run: offer_way_out
expect: [{without: [help], needs: [glide]}]
solids:
  - {min: [-4, -3, -4], max: [4, 3, 4]}
  - {min: [17, -3, -4], max: [30, 0, 4]}
  - {min: [4, -4, -4], max: [17, -3, 4], top: sand}
  - {min: [-24, -3, 4], max: [50, 6, 10]}
  - {min: [-24, -3, -4], max: [-4, 6, 4]}
  - {min: [30, -3, -4], max: [50, 6, 4]}
  - {min: [-4, -9, -5], max: [30, 14, -4], hidden: true}
  - {min: [-24, -4, -20], max: [50, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [2, 6, 8]}
  - {look: tree, at: [12, 6, 7]}
  - {look: tree, at: [24, 6, 7]}
  - {look: dandelion, at: [-2.5, 3, 3.2]}
  - {look: dandelion, at: [2, 3, 3]}
  - {look: flower, at: [28.5, 0, 3.2], scale: 0.8}
objects:
  - {type: water, name: water, at: [10.5, -3, 0], size: [13, 2.7, 8]}
  - {type: goal, name: goal, at: [26, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: glide}]}
