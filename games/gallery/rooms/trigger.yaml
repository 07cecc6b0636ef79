format: 1
title: A Small Scene
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Walk on, and something will happen.
  - run: offer_way_out
expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-7, 4, 8]}
  - {look: pine, at: [4, 4, 8]}
  - {look: pine, at: [13, 4, 7]}
  - {look: tree, at: [22, 4, 6]}
  - {look: mushroom, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: npc, name: ladybird, look: ladybird, at: [13, 0, 2], say: Through you go.}
  - {type: gate, name: gate, at: [16, 0, 0], size: [1, 4, 8], opens_with: opened}
  - type: trigger
    name: scene
    at: [6, 0, 0]
    size: [1, 4, 8]
    once: true
    steps:
      - {camera: {focus: ladybird}}
      - {say: Visitors! Let me get that for you., speaker: ladybird}
      - together:
          - [{move: ladybird, to: [14.8, 0, 3]}]
          - [{move: leader, to: [10, 0, 0]}]
      - set: {opened: true}
      - wait: 30
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: trigger}]}
