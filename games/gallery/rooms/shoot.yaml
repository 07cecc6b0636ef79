format: 1
title: Spore Alley
spawn: [0, 0, 0]
on_enter: [{abilities: [help, shield]}]
help:
  - The puffcap lobs spores at where you stand. Keep moving, or raise the shield.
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
  - {type: enemy, name: spitter, look: puffcap, at: [10, 0, 3], sight: 8, range: 10, behaviour: face, noticed: {type: shoot, arc: 1.5}, battle: [puffcap]}
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 3], on_active: [{wait: 60}, {warp: hall, entrance: shoot}]}
