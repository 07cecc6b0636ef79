format: 1
title: Round We Go
spawn: [0, 0, 0]
help:
  - Ride the platform round to the far bank.
  - run: offer_way_out
expect: [{without: [help]}]
solids:
  - {min: [-4, -3, -4], max: [4, 0, 4]}
  - {min: [13, -3, -4], max: [26, 0, 4]}
  - {min: [-24, -3, 4], max: [46, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [26, -3, -4], max: [46, 4, 4]}
  - {min: [-4, -9, -5], max: [26, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [46, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: pine, at: [5, 4, 6]}
  - {look: tree, at: [15, 4, 7]}
  - {look: flower, at: [24.5, 0, 3.2], scale: 0.8}
  - {look: jetty_post, at: [8.5, -1.2, -1]}
objects:
  - {type: water, name: pond, at: [8.5, -3, 0], size: [9, 2, 8]}
  - {type: rotating_platform, name: deck, at: [5.5, -0.5, -1], pivot: [3, 0, 0], angles: [180], wait: 120}
  - {type: goal, name: goal, at: [23, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: rotating_platform}]}
