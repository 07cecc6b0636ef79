format: 1
title: Curtain Call
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Cricket knows who made all this.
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
    say: [Nobody leaves before the credits., {credits: true, speed: 150}, {set: {saw_credits: true}}]
  - {type: gate, name: gate, at: [14, 0, 0], size: [1, 4, 8], opens_with: saw_credits}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: credits}]}
