format: 1
title: The Frozen Pond
spawn: [0, 0, 0]
on_enter: [{abilities: [help, slash]}]
help:
  - A cube slides as long as it is on ice. If it slides too far, it comes back.
  - run: offer_way_out
expect: [{without: [help], needs: [slash], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
  - {min: [13, 0, -1.2], max: [14, 1.6, 1], top: snow, side: cave}
scenery:
  - {look: pine, at: [-6, 4, 6]}
  - {look: tree, at: [2, 4, 8]}
  - {look: pine, at: [12, 4, 6]}
  - {look: tree, at: [21, 4, 7]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: ice_zone, name: pond, at: [9.5, 0, 0], size: [13, 3, 8]}
  - {type: push_rock, name: cube, at: [5, 0, -0.5], mode: ice, push: 12}
  - {type: rock_limit, name: limit, at: [9.5, 0, -3.9], size: [13, 3, 0.2]}
  - type: rock_zone
    name: lined_up
    at: [12.5, 0, -0.5]
    size: [1, 2, 2]
    on_active: [{sound: ready, volume: 0.5, pitch: 1.5}]
  - {type: plate, name: plate, at: [12, 0, 3]}
  - {type: gate, name: gate, at: [18, 0, 0], size: [1, 4, 8], opens_with: plate}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: ice_zone}]}
