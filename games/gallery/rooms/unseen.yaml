format: 1
title: Nobody Here
spawn: [0, 0, 0]
on_enter: [{abilities: [help, unseen]}]
help:
  - Those two keep the gate shut while they can see you.
  - Hold the ability button, and the moth hides everyone for seven seconds.
  - run: offer_way_out
expect: [{without: [help]}]
solids:
  - {min: [-4, -3, -2], max: [26, 0, 2.5]}
  - {min: [-24, -3, 2.5], max: [46, 4, 10]}
  - {min: [-24, -3, -2], max: [-4, 4, 2.5]}
  - {min: [26, -3, -2], max: [46, 4, 2.5]}
  - {min: [-4, -9, -3], max: [26, 12, -2], hidden: true}
  - {min: [-24, -4, -20], max: [46, -2.5, -2], top: water}
patches:
  - {from: [-1, 0, 0], to: [23, 0, 0], width: 2}
scenery:
  - {look: pine, at: [2, 4, 6]}
  - {look: tree, at: [12, 4, 5]}
  - {look: pine, at: [21, 4, 6]}
  - {look: mushroom, at: [-2.5, 0, 1.8]}
  - {look: flower, at: [24.5, 0, 1.8], scale: 0.8}
objects:
  - {type: enemy, name: first, at: [9, 0, 1.4], wander: 0, sight: 5, battle: [slug]}
  - {type: enemy, name: second, at: [14, 0, 1.4], wander: 0, sight: 5, battle: [slug]}
  - {type: lookout, name: unwatched, at: [16, 0, 0.25], size: [6, 4, 4.5]}
  - {type: gate, name: gate, at: [18, 0, 0.25], size: [1, 4, 4.5], opens_with: unwatched}
  - {type: goal, name: goal, at: [23, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: unseen}]}
