format: 1
title: Left Luggage
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}, {if: stored("tart") < 2, then: [{give: tart, count: 3}]}]
help:
  - The gate opens once the ant keeps two tarts for you.
  - run: offer_way_out
expect: [{without: [help]}]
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
  - {type: npc, name: keeper, look: ant, at: [10, 0, 1.5], help: The ant keeps things safe., say: [{storage: true}]}
  - {type: gate, name: gate, at: [15, 0, 0], size: [1, 4, 8], opens_with: stored("tart") >= 2}
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 3], on_active: [{wait: 60}, {warp: hall, entrance: storage}]}
