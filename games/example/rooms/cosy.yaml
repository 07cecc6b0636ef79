format: 1
title: The Warm Spring
theme: lake
music: lake
spawn: [-14, 0, -1]
camera_min: [-21, 0, -9]
camera_max: [24, 0, 12]
on_enter: {if: not cosy_seen, then: [{set: {cosy_seen: true}}, {run: Arrival}]}
help:
  - I think that we should save before we knock.
  - If she throws things, block each one. A blocked blow sends nobody to sleep.

expect:
  - {entrance: west, party: [bee, beetle, moth], give: [letter], to: spring_is_back, no_soft_lock: true}
  - {name: the way back, entrance: west, party: [bee, beetle, moth], to: west}

solids:
  # A causeway, the island, and the rocks that shelter it.
  - outline: [[-32, -3.6], [-12, -3.4], [-6, -5.8], [6, -6.6], [17, -5.4], [22, 0], [21, 10], [-6, 10], [-10, 3], [-32, 2.6]]
    heights: [-3, 0]
    round: 2.5
  - {outline: [[-7, 7], [0, 8.4], [10, 9], [17, 7], [19, 1], [32, 0], [32, 18], [-9, 18]], heights: [-3, 2.8], round: 2, top: moss}
  - {outline: [[2, 12], [20, 11], [24, 18], [0, 18]], heights: [0, 5], round: 2, top: moss}
  # Hidden walls keep the party in.
  - {min: [-21, -3, -6], max: [7, 14, -5], hidden: true}
  - {min: [-21, -3, 7], max: [7, 14, 8], hidden: true}
  - {min: [-21, -3, -5], max: [-20, 14, 7], hidden: true}
  - {min: [6, -3, -5], max: [7, 14, 7], hidden: true}

patches:
  - {texture: shingle, from: [-26, 0, -0.6], to: [-2, 0, -0.6], width: 2.6}
  - {texture: rug, from: [4, 0, 0], to: [9, 0, 0], width: 4.4}

scenery:
  - {look: warm_spring, at: [11, 0, 5.2], scale: 1.6, covers: covered}
  - {look: steam, at: [11, 1.5, 5.4], scale: 2, covers: covered}
  - {look: tea_cosy, at: [11, 0, 4.8], scale: 1.25, covers: uncovered}
  - {look: steam, at: [7, 0, 5.6]}
  - {look: steam, at: [15.5, 0, 4.6], flip: true}
  - {look: rocking_chair, at: [10.2, 0, 1.2], flip: true, scale: 1.2}
  - {look: wool_ball, at: [12.6, 0, -0.6]}
  - {look: wool_ball, at: [13.6, 0, 0.6], scale: 0.8}
  - {look: table, at: [3.5, 0, 4.6]}
  - {look: lantern, at: [0, 0, 5.6]}
  - {look: wool_scrap, at: [-11, 0, 2]}
  - {look: wool_scrap, at: [-4, 0, -4.2], flip: true}
  - {look: wool_scrap, at: [-2.5, 0, 6]}
  - {look: tulip, at: [5.6, 0, 6.6]}
  - {look: daisy, at: [16, 0, 1]}
  - {look: tulip, at: [14, 0, -4.2], flip: true}
  - {look: daisy, at: [3, 0, -5.2]}
  - {look: blossom_tree, at: [-3, 2.8, 10]}
  - {look: blossom_tree, at: [20, 2.8, 7], flip: true}
  - {look: willow, at: [4, 2.8, 10.5]}
  - {look: blossom_tree, at: [16, 5, 13]}
  - {look: bulrush, at: [-10.5, -0.7, 4.6]}
  - {look: bulrush, at: [-13, -0.7, -4.6], flip: true}
  - {look: lily_pad, at: [-15, -0.65, 5.5], pose: flat}
  - {look: lily, at: [-18, -0.7, 7]}
  - {look: lighthouse, at: [-22, -0.7, 17], scale: 0.7}

objects:
  - {type: door, name: west, at: [-19, 0, 1], size: [2, 8, 12], to: isles, entrance: east, arrival: [-16, 0, -0.6]}
  - {type: water, name: lake, at: [0, -2.7, 0], size: [70, 2, 44]}
  - {type: save_point, name: save, at: [-7, 0, 2.4], help: Jump beside it to save the game.}
  - {type: logic, name: covered, at: [11, 0, 5], while: not spring_is_back}
  - {type: logic, name: uncovered, at: [11, 0, 5], while: spring_is_back}
  - {type: trigger, name: doorstep, at: [3.5, 0, 1], size: [5, 14, 12], when: not spring_is_back, steps: {run: Delivery}}
  - type: npc
    name: tatting
    title: Old Tatting
    look: tatting
    at: [8, 0, 0]
    facing: right
    mute: true
    when: not village_picnic_begun
    help: She is knitting very loudly.
