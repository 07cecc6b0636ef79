format: 1
title: The Weaver's Gate
spawn: [-8, 0, 0]
on_enter: [{abilities: [help]}, {rest: true}]
help:
  - She calls for company when she is alone, and she has more fight in her than it seems. Keep some points for later.
  - run: offer_way_out

expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-13, -3, 6], max: [13, 3.5, 10]}
  - {min: [-24, -3, -5], max: [-13, 3.5, 10]}
  - {min: [13, -3, -5], max: [24, 3.5, 10]}
  - {min: [-13, -3, -6], max: [13, 9, -5], hidden: true}
  - {min: [-24, -3, -20], max: [24, -1.5, -5], top: water}
  - {min: [-13, -3, -5], max: [13, 0, 6]}
  - {min: [7, 0, -5], max: [7.6, 1.2, -2], top: stone, side: wall}
  - {min: [7, 1.2, -5], max: [7.6, 9, -2], hidden: true}
  - {min: [7, 0, 2], max: [7.6, 3, 6], top: stone, side: wall}

patches:
  - {from: [-10, 0, 0], to: [11, 0, 0], width: 2.4}

scenery:
  - {look: pine, at: [-11, 0, 4.6], scale: 1.1}
  - {look: pine, at: [-4, 3.5, 8]}
  - {look: pine, at: [6, 3.5, 8.5], flip: true}
  - {look: bush, at: [1, 3.5, 7.4]}
  - {look: bush, at: [-8.5, 0, 5.2]}
  - {look: mushroom, at: [-6.8, 0, 5], scale: 0.8}
  - {look: mushroom, at: [-12, 0, -2.5], scale: 0.8}
  - {look: reeds, at: [-3, -1.5, -5.6], scale: 0.7}
  - {look: crystal, at: [11.5, 0, 4.5]}

objects:
  - type: enemy
    name: weaver
    look: boss_spider
    at: [4, 0, 0]
    size: [2.4, 2.4, 2.4]
    wander: 0
    sight: 0
    battle: [weaver]
    can_flee: false
    triggers:
      - {when: turn() == 1, steps: [{say: "Watch her legs, and block as they come down.", speaker: beetle}]}
  - {type: gate, name: gate, at: [7.3, 0, 0], size: [0.6, 3, 4], opens_with: weaver}
  - {type: goal, name: goal, at: [10, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: boss}]}
