format: 1
title: Odd One Out
spawn: [0, 0, 0]
on_enter: [{abilities: [help, toss]}]
help:
  - One of those mushrooms is breathing. The boomerang would tell you which.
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
  - {type: npc, name: mushroom, look: mushroom, at: [6, 0, 2], inspect: true, say: [Only a mushroom.]}
  - {type: enemy, name: lurker, look: puffcap, at: [10, 0, 2.2], sight: 3, chase_speed: 3.5, behaviour: disguise, battle: [puffcap]}
  - {type: npc, name: toadstool, look: mushroom, at: [14, 0, 2], inspect: true, say: [Only another mushroom.]}
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 3], on_active: [{wait: 60}, {warp: hall, entrance: disguise}]}
