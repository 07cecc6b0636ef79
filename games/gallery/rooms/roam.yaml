format: 1
title: The Morning Round
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - The postie has the gate's key. She stops for anyone who talks to her.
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
  - type: npc
    name: postie
    title: Postie
    look: cricket
    at: [12, 0, 1]
    behaviour: {type: route, points: [[5, 0, 1], [12, 0, 1]], rest: 60}
    say: ["The gate? There you go. Must dash!", {set: {postie_asked: true}}]
  - {type: npc, name: child, title: Dot, look: ladybird, at: [2, 0, 2.5], sight: 2.5, behaviour: {type: wander, radius: 1.2}, noticed: face, say: [I am not lost. I am exploring.]}
  - {type: gate, name: gate, at: [15, 0, 0], size: [1, 4, 8], opens_with: postie_asked}
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 3], on_active: [{wait: 60}, {warp: hall, entrance: roam}]}
