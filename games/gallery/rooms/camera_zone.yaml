format: 1
title: Round the Corner
spawn: [-8, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Over the sand the camera rises, and on the stones it turns to look along the path.
  - Keep a direction held and you keep your course. Let go, and the directions follow the new view.
  - run: offer_way_out

expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-13, -3, 6], max: [13, 3.5, 10]}
  - {min: [-24, -3, -5], max: [-13, 3.5, 10]}
  - {min: [13, -3, -5], max: [24, 3.5, 10]}
  - {min: [-13, -3, -6], max: [13, 9, -5], hidden: true}
  - {min: [-24, -3, -20], max: [24, -1.5, -5], top: water}
  - {min: [-13, -3, -5], max: [13, 0, 6]}
  - {min: [6, 0, -5], max: [7, 2, -1.5], top: stone, side: wall}
  - {min: [6, 0, 1.5], max: [7, 2, 6], top: stone, side: wall}

patches:
  - {from: [-10, 0, 0], to: [-4, 0, 0], width: 2.4}
  - {from: [-2, 0, -2], to: [-2, 0, 3], width: 4.5, texture: sand}
  - {from: [3, 0, 0], to: [11, 0, 0], width: 2.6, texture: stone}

scenery:
  - {look: tree, at: [-11, 0, 4.6], scale: 1.1}
  - {look: pine, at: [-4, 3.5, 8]}
  - {look: tree, at: [6, 3.5, 8.5], flip: true}
  - {look: bush, at: [1, 3.5, 7.4]}
  - {look: bush, at: [-8.5, 0, 5.2]}
  - {look: flower, at: [-6.8, 0, 5], scale: 0.8}
  - {look: mushroom, at: [-12, 0, -2.5], scale: 0.8}
  - {look: reeds, at: [-3, -1.5, -5.6], scale: 0.7}
  - {look: tree, at: [15, 3.5, 3]}
  - {look: bush, at: [12, 0, -3]}
  - {look: flower, at: [12, 0, 2.5]}

objects:
  - {type: camera_zone, name: overhead, at: [-2, 0, 0.5], size: [5, 8, 11], pitch: 55, distance: 22}
  - {type: camera_zone, name: along, at: [7.5, 0, 0.5], size: [11, 8, 11], yaw: 90, pitch: 38}
  - {type: goal, name: goal, at: [11, 0, 0], size: [1.5, 2, 1.5], on_active: [{wait: 60}, {warp: hall, entrance: camera_zone}]}
