format: 1
title: Berry Picking
spawn: [-8, 0, 0]
on_enter: [{abilities: [help, toss]}]
help:
  - Berries are picked up by a touch, or fetched by the boomerang, and they stay picked.
  - The gate opens once all four of these are gone.
  - run: offer_way_out

expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-13, -3, 6], max: [13, 3.5, 10]}
  - {min: [-24, -3, -5], max: [-13, 3.5, 10]}
  - {min: [13, -3, -5], max: [24, 3.5, 10]}
  - {min: [-13, -3, -6], max: [13, 9, -5], hidden: true}
  - {min: [-24, -3, -20], max: [24, -1.5, -5], top: water}
  - {min: [-13, -3, -5], max: [13, 0, 6]}
  - {min: [0, 0, -1.5], max: [3, 1, 1.5], top: wood, side: wood}
  - {min: [7, 0, 2], max: [8.5, 3, 6], top: stone, side: wall}
  - {min: [7, 0, -5], max: [8.5, 2, -2], top: stone, side: wall}
  - {min: [7, 2, -5], max: [8.5, 9, -2], hidden: true}

patches:
  - {from: [-10, 0, 0], to: [11, 0, 0], width: 2.4}

scenery:
  - {look: tree, at: [-11, 0, 4.6], scale: 1.1}
  - {look: pine, at: [-4, 3.5, 8]}
  - {look: tree, at: [6, 3.5, 8.5], flip: true}
  - {look: bush, at: [1, 3.5, 7.4]}
  - {look: bush, at: [-8.5, 0, 5.2]}
  - {look: flower, at: [-6.8, 0, 5], scale: 0.8}
  - {look: mushroom, at: [-12, 0, -2.5], scale: 0.8}
  - {look: reeds, at: [-3, -1.5, -5.6], scale: 0.7}

objects:
  - {type: berry, name: first, at: [-5, 0, 0]}
  - {type: berry, name: second, at: [-3, 0, 0]}
  - {type: berry, name: bunch, at: [1.5, 1, 0], count: 5}
  - {type: berry, name: last, at: [5.5, 0, 0]}
  - {type: gate, name: gate, at: [7.75, 0, 0], size: [1, 3, 4], opens_with: [first, second, bunch, last]}
  - {type: goal, name: goal, at: [11, 0, 0], size: [1.5, 2, 1.5], on_active: [{wait: 60}, {warp: hall, entrance: berry}]}
