format: 1
title: The Ladybird's House
spawn: [-6, 0, -3]
on_enter: [{abilities: [help]}]
help:
  - Walk in at the door. The roof and the front open while you are inside, and nobody talks through a wall.
  - run: offer_way_out

expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-13, -3, 6], max: [13, 3.5, 10]}
  - {min: [-24, -3, -5], max: [-13, 3.5, 10]}
  - {min: [13, -3, -5], max: [24, 3.5, 10]}
  - {min: [-13, -3, -6], max: [13, 9, -5], hidden: true}
  - {min: [-24, -3, -20], max: [24, -1.5, -5], top: water}
  - {min: [-13, -3, -5], max: [13, 0, 6]}
  - {min: [-2, 0, -1], max: [8, 0.05, 5], top: wood, side: wood}
  - {min: [-2.5, 0, 5], max: [8.5, 3.5, 5.5], top: wood, side: wall}
  - {min: [-2.5, 0, -1], max: [-2, 3.5, 5], top: wood, side: wall}
  - {min: [8, 0, -1], max: [8.5, 3.5, 5], top: wood, side: wall}
  # The front, around the door, and the roof.
  - {min: [-2.5, 0, -1.5], max: [-1, 3.5, -1], top: wood, side: wall, covers: house}
  - {min: [1, 0, -1.5], max: [8.5, 3.5, -1], top: wood, side: wall, covers: house}
  - {min: [-1, 2.6, -1.5], max: [1, 3.5, -1], top: wood, side: wall, covers: house}
  - vertices: [[-3, 3.5, -2], [9, 3.5, -2], [9, 3.5, 6], [-3, 3.5, 6], [-1, 5.8, 2], [7, 5.8, 2]]
    triangles: [[0, 1, 5], [0, 5, 4], [2, 3, 4], [2, 4, 5], [3, 0, 4], [1, 2, 5]]
    top: wood
    side: wood
    color: "#e8806a"
    covers: house

patches:
  - {from: [-10, 0, -3], to: [0, 0, -3], width: 2}

scenery:
  - {look: tree, at: [-11, 0, 4.6], scale: 1.1}
  - {look: pine, at: [-4, 3.5, 8]}
  - {look: tree, at: [6, 3.5, 8.5], flip: true}
  - {look: bush, at: [1, 3.5, 7.4]}
  - {look: bush, at: [-8.5, 0, 5.2]}
  - {look: flower, at: [-6.8, 0, 5], scale: 0.8}
  - {look: mushroom, at: [-12, 0, -2.5], scale: 0.8}
  - {look: reeds, at: [-3, -1.5, -5.6], scale: 0.7}
  - {look: flower, at: [2.5, 0, -2], covers: house}
  - {look: bush, at: [6, 0, -2.1], covers: house}
  - {look: mushroom, at: [-1, 0.05, 4.2]}

objects:
  - {type: interior, name: house, at: [3, 0, 2], size: [11, 3.5, 7], pitch: 30, distance: 13}
  - {type: npc, name: ladybird, look: ladybird, at: [4, 0.05, 0], say: Come in out of the sun!}
  - {type: goal, name: goal, at: [6.5, 0.05, 3], size: [1.5, 2, 1.5], on_active: [{wait: 60}, {warp: hall, entrance: interior}]}
