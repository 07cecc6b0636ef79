format: 1
title: A Big Scene
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Walk on, and watch.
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
  - {type: npc, name: ladybird, look: ladybird, at: [13, 0, 2], say: I never tire of that.}
  - {type: gate, name: gate, at: [16, 0, 0], size: [1, 4, 8], opens_with: night_fell}
  - type: trigger
    name: scene
    at: [6, 0, 0]
    size: [1, 4, 8]
    once: true
    steps:
      - {camera: {focus: ladybird, distance: 11}, ticks: 50}
      - together: [{hop: ladybird, times: 2, ticks: 50}, {emote: note, actor: ladybird}]
      - {say: "This gate only opens at night. Shall I fetch one?", speaker: ladybird}
      - {particles: star, actor: ladybird, motion: fountain, count: "random(20, 30)"}
      - wait: 40
      - {flash: 0.8}
      - {shake: 1.5, ticks: 50}
      - {camera: {distance: 10}, ticks: 0}
      - {particles: leaf, actor: leader, motion: fall, count: 30, color: "#7cc94a", spread: 2}
      - {emote: sweat, actor: leader}
      - {iris: out, ticks: 50}
      - {picture: trefoil, size: 0.4}
      - {say: One moment. It is heavier than it looks., speaker: ladybird}
      - {picture: none}
      - {theme: cave}
      - {camera: {}, ticks: 0}
      - {fade: in}
      - set: {night_fell: true}
      - {particles: heart, actor: ladybird, motion: rise, count: 5}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: cutscene}]}
