format: 1
title: The Wild Meadow
spawn: [0, 0, 0]
on_enter: [{abilities: [help, toss]}]
help:
  - One charges, one digs after you, and one runs away. Keep moving.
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
  - {type: npc, name: shy, look: ladybird, at: [4, 0, 1.5], sight: 3, noticed: flee, mute: true}
  - {type: enemy, name: ram, look: pillbug, at: [11, 0, 2.5], behaviour: wander, noticed: {type: charge, lean: 15}}
  - {type: enemy, name: mole, at: [17, 0, -2.5], behaviour: {type: wander, under: true, radius: 1}, noticed: {type: chase, under: true, reach: 2.5, leap: 9, speed: 3.5}}
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 3], on_active: [{wait: 60}, {warp: hall, entrance: hunt}]}
