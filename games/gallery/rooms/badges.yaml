format: 1
title: Dressed for the Road
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}, {if: not has_badges, then: [{give: crown_badge}, {give: swift_badge}, {set: {has_badges: true}}]}]
help:
  - Wear the badges from the pause menu. With the crown, a slug is beaten at a touch.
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
  - {type: enemy, name: slug, look: slug, at: [11, 0, 0], wander: 0, battle: [slug]}
  - {type: gate, name: gate, at: [15, 0, 0], size: [1, 4, 8], opens_with: slug}
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 3], on_active: [{wait: 60}, {warp: hall, entrance: badges}]}
