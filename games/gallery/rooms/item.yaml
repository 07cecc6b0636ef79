format: 1
title: The Island Key
spawn: [-8, 0, -2]
on_enter: [{abilities: [help, toss]}]
help:
  - The gate opens for whoever has the key, and the key is across the water.
  - An item is picked up by a touch, or fetched by the boomerang.
  - run: offer_way_out

expect: [{without: [help], needs: [toss], no_soft_lock: true}]
solids:
  - {min: [-13, -3, 6], max: [13, 3.5, 10]}
  - {min: [-24, -3, -5], max: [-13, 3.5, 10]}
  - {min: [13, -3, -5], max: [24, 3.5, 10]}
  - {min: [-13, -3, -6], max: [13, 9, -5], hidden: true}
  - {min: [-24, -3, -20], max: [24, -1.5, -5], top: water}
  - {min: [-13, -3, -5], max: [13, 0, -1]}
  - {min: [-13, -3, -1], max: [-6, 0, 6]}
  - {min: [5, -3, -1], max: [13, 0, 6]}
  - {min: [-6, -3, -1], max: [5, -2, 6]}
  - {min: [-1, -2, 4.6], max: [0.6, 0, 6]}
  - {min: [7, 0, -1.5], max: [8.5, 3, 6], top: stone, side: wall}

patches:
  - {from: [-10, 0, -3], to: [11, 0, -3], width: 2}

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
  - {type: water, name: pond, at: [-0.5, -2, 2.5], size: [11, 1.6, 7]}
  - {type: item, name: island_key, item: key, at: [-0.2, 0, 5.3]}
  - {type: gate, name: gate, at: [7.75, 0, -3.25], size: [1, 3, 3.5], opens_with: island_key}
  - {type: goal, name: goal, at: [11, 0, -2.5], size: [1.5, 2, 1.5], on_active: [{wait: 60}, {warp: hall, entrance: item}]}
