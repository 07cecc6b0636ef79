format: 1
title: Hook and Line
spawn: [0, 0, 0]
camera_distance: 20
on_enter: [{abilities: [help, grapple]}]
help:
  - Throw the hook at a post to cross. It can fetch the berry, too.
  - run: offer_way_out
expect: [{without: [help], needs: [grapple]}]
solids:
  - {min: [-4, -3, -4], max: [4, 0, 4]}
  - {min: [10.5, -3, -2], max: [14, 0, 2.5]}
  - {min: [20, -3, -4], max: [29, 0, 4]}
  - {min: [-24, -3, 4], max: [49, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [29, -3, -4], max: [49, 4, 4]}
  - {min: [-4, -9, -5], max: [29, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [49, -2.5, -4], top: water}
  - {min: [4, -4, -4], max: [22, -3, 4], top: sand}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: pine, at: [3, 4, 6]}
  - {look: tree, at: [13, 4, 7]}
  - {look: pine, at: [22, 4, 7]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [27.5, 0, 3.2], scale: 0.8}
objects:
  - {type: water, name: water, at: [13, -3, 0], size: [18, 2.7, 8]}
  - {type: grapple_post, name: near_post, at: [12.6, 0, 0.8]}
  - {type: grapple_post, name: far_post, at: [22, 0, -1]}
  - {type: berry, name: berry, at: [8, 0.4, 2.2], answers_to: [hook]}
  - {type: goal, name: goal, at: [26, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: grapple}]}
