format: 1
title: The Net
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Board at the jetty. A tap dives under the net, and another comes up.
  - run: offer_way_out
expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [4, 0, 4]}
  - {min: [18, -3, -4], max: [27, 0, 4]}
  - {min: [4, -4, -4], max: [18, -3, 4], top: sand}
  - {min: [-24, -3, 4], max: [47, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [27, -3, -4], max: [47, 4, 4]}
  - {min: [-4, -9, -5], max: [27, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [47, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-5, 4, 6]}
  - {look: pine, at: [2, 4, 6]}
  - {look: tree, at: [13, 4, 7]}
  - {look: tree, at: [22, 4, 6]}
  - {look: pine, at: [30, 4, 8]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [25.5, 0, 3.2], scale: 0.8}
objects:
  - {type: water, name: water, at: [11, -3, 0], size: [14, 2.7, 8]}
  - {type: dig_wall, name: net, at: [11, -3, 0], size: [0.4, 5, 8]}
  - {type: trigger, name: jetty, at: [3.5, 0, 0], size: [1, 3, 8], steps: [{jump_to: [6, -0.3, 0], height: 3}, {submarine: true}]}
  - {type: trigger, name: landing, at: [17, -1, 0], size: [1, 3, 8], steps: [{jump_to: [19.5, 0, 0], height: 3}]}
  - {type: goal, name: goal, at: [24, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: submarine}]}
