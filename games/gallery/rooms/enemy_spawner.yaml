format: 1
title: Back Again
spawn: [0, 0, 0]
help:
  - Beat the slug twice. It comes back out of its mound.
  - run: offer_way_out
expect: [{name: on foot, abilities: [], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [26, 0, 4]}
  - {min: [-24, -3, 4], max: [46, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [26, -3, -4], max: [46, 4, 4]}
  - {min: [-4, -9, -5], max: [26, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [46, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-5, 4, 8]}
  - {look: pine, at: [5, 4, 6]}
  - {look: tree, at: [15, 4, 7]}
  - {look: flower, at: [24.5, 0, 3.2], scale: 0.8}
objects:
  - {type: enemy, name: slug, look: slug, at: [5, 0, 0], wander: 0, battle: [slug], on_active: [{set: {slugs: slugs + 1}}]}
  - {type: enemy_spawner, name: burrow, at: [11, 0, 0.5], enemy: slug, delay: 90}
  - {type: gate, name: gate, at: [19, 0, 0], size: [1, 4, 8], opens_with: slugs >= 2}
  - {type: goal, name: goal, at: [23, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: enemy_spawner}]}
