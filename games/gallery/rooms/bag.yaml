format: 1
title: Travelling Light
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}, {set: {small_bag: true}}, {make_room: true}]
help:
  - Here the bag holds three items. The gate opens for whoever keeps the honey.
  - choose:
      - option: Keep trying
      - {option: Back to the hall, then: [{set: {small_bag: false}}, {warp: hall}]}
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-7, 4, 6]}
  - {look: pine, at: [3, 4, 6]}
  - {look: tree, at: [13, 4, 6]}
  - {look: pine, at: [22, 4, 6]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: item, name: tarts, item: tart, count: 3, at: [4, 0, 0], persistent: false}
  - {type: item, name: honey_drop, item: honey, at: [9, 0, 0], persistent: false}
  - {type: gate, name: gate, at: [15, 0, 0], size: [1, 4, 8], opens_with: item(honey) > 0}
  - type: goal
    name: goal
    at: [21, 0, 0]
    size: [1.5, 2, 3]
    on_active: [{wait: 60}, {set: {small_bag: false}}, {warp: hall, entrance: bag}]
