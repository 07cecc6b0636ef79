format: 1
title: The Night Watch
spawn: [0, 0, 0]
camera_pitch: 35
on_enter: [{abilities: [help]}]
help:
  - The guard sees only what is lit, and never through a wall. Go while he looks away.
  - run: offer_way_out
expect: [{without: [help]}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
  - {min: [7, 0, -1], max: [8.2, 1.8, 0.2], top: wood, side: wood}
scenery:
  - {look: tree, at: [-7, 4, 6]}
  - {look: pine, at: [3, 4, 6]}
  - {look: tree, at: [13, 4, 6]}
  - {look: pine, at: [22, 4, 6]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - type: npc
    name: guard
    title: Guard
    look: cricket
    at: [11, 0, 2.5]
    sight: 7
    cone: 60
    behaviour: {type: face, angles: [235, 90], every: 200, sweep: 3}
    on_notice: ["Halt! Back you go.", {warp: watch}]
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 3], on_active: [{wait: 60}, {warp: hall, entrance: watch}]}
