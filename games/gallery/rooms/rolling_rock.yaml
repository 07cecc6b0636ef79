format: 1
title: Rolling Stones
spawn: [0, 0, 0]
help:
  - Strike the switch and stand clear. The rock will open the way.
  - run: offer_way_out
expect: [{without: [help]}]
solids:
  - {min: [-4, -3, -4], max: [26, 0, 4]}
  - {min: [9, 0, 1.5], max: [11, 4, 4], top: stone, side: wall}
  - {min: [9, 0, -4], max: [11, 2.6, -1.5], top: stone, side: wall}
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
objects:
  - {type: switch, name: switch, at: [2, 0, 2.6]}
  - {type: breakable_rock, name: boulder, at: [10, 0, 0], size: [3, 3.5, 3]}
  - {type: rolling_rock, name: rock, at: [18, 7, 0], lands_first: true, while: switch and not boulder}
  - {type: rock_limit, name: stop, at: [3, 0, 0], size: [1, 3, 8]}
  - {type: goal, name: goal, at: [23, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: rolling_rock}]}
