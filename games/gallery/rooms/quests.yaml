format: 1
title: Help wanted
spawn: [0, 0, 0]
on_enter:
  - abilities: [help]
help:
  - Take a quest from the board, and come back when it is ready. Pause to read the log.
  - run: offer_way_out
expect: [{without: [help], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
patches:
  - {from: [-1, 0, 0], to: [22, 0, 0], width: 2.4}
scenery:
  - {look: tree, at: [-6, 4, 6]}
  - {look: pine, at: [7, 4, 7]}
  - {look: tree, at: [19, 4, 6]}
  - {look: bench, at: [0.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: npc, name: board, look: quest_board, at: [4, 0, 1.5], say: [{quest_board: true}]}
  - type: npc
    name: cricket
    look: cricket
    at: [9, 0, 1.5]
    say:
      - if: quest_taken("parcel")
        then: ["A parcel for me? Tell the board that it came.", {set: {parcel_delivered: true}}]
        else: ["I am waiting for a parcel. Have you read the board?"]
  - {type: gate, name: gate, at: [14, 0, 0], size: [1, 4, 8], opens_with: quest_done("parcel")}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: quests}]}
