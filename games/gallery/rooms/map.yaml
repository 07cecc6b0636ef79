format: 1
title: The Short Way Up
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}, {find_place: camp}]
help:
  - The cliff is too high. Cricket has a map.
  - run: offer_way_out
expect: [{without: [help]}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
  - {min: [15, 0, -4], max: [24, 4, 4]}
scenery:
  - {look: pine, at: [-7, 4, 8]}
  - {look: tree, at: [4, 4, 8]}
  - {look: pine, at: [13, 4, 7]}
  - {look: tree, at: [22, 4, 6]}
  - {look: bush, at: [-2.5, 0, 3.2]}
objects:
  - type: npc
    name: cricket
    look: cricket
    at: [10, 0, 1.5]
    say: ["The summit? I will mark it for you.", {find_place: summit}, {open_map: true}]
  - {type: logic, name: summit, at: [17, 4, 0], while: place_found("summit")}
  - {type: goal, name: goal, at: [21, 4, 0], on_active: [{wait: 60}, {warp: hall, entrance: map}]}
