format: 1
title: Dawdle's Farm
theme: meadow
music: meadow
spawn: [2, 0, -1]
camera_pitch: 23
camera_distance: 19
camera_min: [-7, -6, -20]
camera_max: [70, 30, 20]
help: {run: FieldHelp}

expect:
  - name: across the farm
    entrance: west
    party: [bee, beetle]
    abilities: [help, toss, slash]
    to: east
    needs: [toss, slash, halt]
    no_soft_lock: true
    seconds: 180
  - name: the vine can be cut from the upper field
    at: [19, 2, -2]
    party: [bee, beetle]
    abilities: [help, toss, slash]
    set: [field_seen]
    to: vine
  - name: the way back
    entrance: east
    party: [bee, beetle]
    abilities: [help, toss, slash, halt]
    set: [field_seen, field_gate_open, field_bridge_up, field_halt_taught]
    to: west

solids:
  # The lower field. A furrow has a stop at each end, and the party can strike from either, so no rock is ever stuck.
  - outline: [[-18, -6], [-3, -5], [3, -6], [9, -5], [16, -5.5], [16, 0], [8, 0], [8, 2], [16, 2], [16, 9], [-18, 9]]
    heights: [-4, 0]
  - {min: [8, -4, 0], max: [16, -0.2, 2], top: soil}
  - {min: [7.6, -0.2, 0], max: [8, 0.35, 2], texture: wood}

  # The upper field, in two halves round its furrow.
  - outline: [[16, -4.6], [21, -5.6], [28, -4.8], [35, -5.8], [42, -5], [47, -5.4], [47, 1], [33, 1], [33, 0], [22, 0], [22, 1], [16, 1]]
    heights: [-4, 2]
  - {outline: [[16, 1], [22, 1], [22, 2], [33, 2], [33, 1], [47, 1], [47, 9], [16, 9]], heights: [-4, 2]}
  - {min: [22, -4, 0], max: [33, 1.8, 2], top: soil}
  - {min: [21.6, 1.8, 0], max: [22, 2.35, 2], texture: wood}
  - {min: [33, 1.8, 0], max: [33.4, 2.35, 2], texture: wood}
  - {min: [21.2, 2, 4.9], max: [21.7, 4.2, 5.4], texture: wood} # the beanpole
  - {min: [36, 2, 1], max: [37.4, 4.6, 7], top: hedge, side: hedge}
  - {min: [36, 2, -4.8], max: [37.4, 3.2, -2.5], top: hedge, side: hedge}

  # The duck pond, the crank's post, and the far bank.
  - {min: [47, -4, -18], max: [55, -1, 11], top: sand}
  - {min: [50.4, -1, 0.9], max: [51.6, 2, 2.1], top: planks, side: wood}
  - {outline: [[55, -5.4], [60, -6], [66, -5], [78, -6], [78, 9], [55, 9]], heights: [-4, 2]}

  # Only for the eye: ploughed terraces behind, the farmyard, and a strip of crops in front.
  - {outline: [[-18, 7], [-2, 6.6], [6, 7.4], [16, 6.8], [16, 16], [-18, 16]], heights: [0, 1], round: 1, top: soil}
  - {outline: [[-20, 11], [0, 10.4], [9, 11.6], [18, 10], [18, 17], [-20, 17]], heights: [0, 2.4], round: 2}
  - {outline: [[15, 8], [24, 7], [34, 7.6], [46.6, 7], [46.6, 16], [15, 16]], heights: [0, 2.8], round: 1.5}
  - {outline: [[45, 9], [51, 10.5], [56, 8], [66, 7.2], [80, 8], [80, 16], [45, 16]], heights: [-2, 3], round: 2}
  - {min: [-14, -4, -18], max: [16, -1, -4], top: soil}
  - {min: [16, -4, -18], max: [47, 0.8, -4], top: soil}
  - {min: [55, -4, -18], max: [80, 1.4, -4]}

  # Bounds: front, back, the two ends, and over the hedge.
  - {min: [-3, -4, -5.5], max: [67, 30, -4.5], hidden: true}
  - {min: [-3, -4, 6.5], max: [67, 30, 7.5], hidden: true}
  - {min: [-3, -4, -5], max: [-2, 30, 7], hidden: true}
  - {min: [66, -4, -5], max: [67, 30, 7], hidden: true}
  - {min: [36, 2, -5], max: [37.4, 30, -2.5], hidden: true}
  - {min: [36, 2, 1], max: [37.4, 30, 7], hidden: true}
  - {min: [36.4, 5, -2.5], max: [37, 30, 1], hidden: true}

patches:
  - {texture: path, from: [-14, 0, -1], to: [5, 0, -1.2], width: 2.4}
  - {texture: path, from: [5, 0, -1.2], to: [14, 0, -2.2], width: 2}
  - {texture: path, from: [18, 2, -2], to: [31, 2, -2.2], width: 2}
  - {texture: path, from: [31, 2, -2.2], to: [37, 2, -0.8], width: 2}
  - {texture: path, from: [37, 2, -0.8], to: [45.6, 2, -1.6], width: 2.4}
  - {texture: path, from: [56.4, 2, -1.6], to: [72, 2, -0.8], width: 2.4}
  - {texture: soil, from: [20, 2, 5.2], to: [23, 2, 5.2], width: 2}
  - {texture: soil, from: [30, 2, 5.2], to: [34, 2, 5.2], width: 2}

scenery:
  # The lower field
  - {look: signpost, at: [-4.4, 0, 1.8]}
  - {look: bush, at: [-6, 0, 4.6], scale: 1.2}
  - {look: stump, at: [-9, 0, 3]}
  - {look: watering_can, at: [5.6, 0, 4.4]}
  - {look: haystack, at: [13.6, 0, 5.2]}
  - {look: haystack, at: [11.2, 0, 6], scale: 0.7, flip: true}
  - {look: fence, at: [-3, 0, 6.2]}
  - {look: fence, at: [-0.2, 0, 6.2]}
  - {look: fence, at: [2.6, 0, 6.2]}
  - {look: sunflower, at: [-4, 1, 8.4]}
  - {look: sunflower, at: [-2, 1, 8.8], scale: 1.1, flip: true}
  - {look: sunflower, at: [0, 1, 8.3], scale: 0.9}
  - {look: sunflower, at: [2, 1, 8.8], scale: 1.1}
  - {look: sunflower, at: [4, 1, 8.5], flip: true}
  - {look: sunflower, at: [10, 1, 8.8], scale: 0.9}
  - {look: sunflower, at: [12, 1, 8.6], scale: 1.1, flip: true}
  - {look: sunflower, at: [14, 1, 8.4]}
  - {look: scarecrow, at: [7, 1, 8.2], scale: 1.15}
  - {look: wool_scrap, at: [8.2, 1, 7.7]}
  - {look: tree, at: [-5, 2.4, 13]}
  - {look: blossom_tree, at: [3, 2.4, 13.5]}
  - {look: bush, at: [8, 2.4, 12.6]}
  - {look: tree, at: [13, 2.4, 13.5], scale: 0.9, flip: true}
  # The upper field and the farmyard
  - {look: tulip, at: [30.2, 2, 5.4], scale: 0.8}
  - {look: tulip, at: [31.5, 2, 5], scale: 0.9, flip: true}
  - {look: tulip, at: [32.8, 2, 5.5], scale: 0.8}
  - {look: tulip, at: [34, 2, 5.1], scale: 0.9}
  - {look: clover, at: [20, 2, 5], scale: 0.9}
  - {look: barrel, at: [17.6, 2, 5.6]}
  - {look: haystack, at: [18, 2.8, 10], scale: 1.2}
  - {look: fence, at: [22, 2.8, 8.4]}
  - {look: fence, at: [24.8, 2.8, 8.4]}
  - {look: fence, at: [27.6, 2.8, 8.4]}
  - {look: haystack, at: [31, 2.8, 11], flip: true}
  - {look: blossom_tree, at: [35, 2.8, 12]}
  - {look: birch, at: [24, 2.8, 14]}
  - {look: cottage, at: [41.5, 2.8, 10]}
  - {look: crate, at: [39, 2, 5.6]}
  - {look: barrel, at: [40.4, 2, 5.9], scale: 0.9}
  - {look: sunflower, at: [45.6, 2.8, 8.4]}
  # The pond and the far bank
  - {look: bulrush, at: [47.6, 1.1, 6.5], scale: 0.8}
  - {look: bulrush, at: [54.3, 1.1, 5.5], scale: 0.9, flip: true}
  - {look: bulrush, at: [53.4, 1.1, 7.6]}
  - {look: lily_pad, at: [49, 1.22, 4.6], pose: flat}
  - {look: lily_pad, at: [53.2, 1.22, 3.4], scale: 0.8, pose: flat}
  - {look: lily_pad, at: [49.4, 1.22, -7], pose: flat}
  - {look: lily, at: [52.6, 1.2, -5]}
  - {look: jetty_post, at: [46.6, 2, 0.1], scale: 0.6}
  - {look: jetty_post, at: [46.6, 2, -3.3], scale: 0.6}
  - {look: jetty_post, at: [55.4, 2, 0.1], scale: 0.6}
  - {look: jetty_post, at: [55.4, 2, -3.3], scale: 0.6}
  - {look: willow, at: [51.5, 3, 12]}
  - {look: well, at: [58.5, 3, 9.6]}
  - {look: birch, at: [62.5, 3, 11]}
  - {look: windmill, at: [67, 3, 15], scale: 0.7}
  - {look: bush, at: [65, 3, 8.6]}
  - {look: signpost, at: [68, 2, 1.6]}
  - {look: haystack, at: [71, 2, 4.6]}
  - {look: tree, at: [74, 3, 10]}
  - {look: wool_scrap, at: [57, 2, 4.6]}
  # Crops in front
  - {look: clover, at: [-1, -1, -7]}
  - {look: clover, at: [1.5, -1, -7.2], flip: true}
  - {look: clover, at: [4, -1, -7.4]}
  - {look: clover, at: [6.5, -1, -7], flip: true}
  - {look: clover, at: [9, -1, -6.8]}
  - {look: clover, at: [11.5, -1, -7], flip: true}
  - {look: clover, at: [14, -1, -7.2]}
  - {look: tulip, at: [19, 0.8, -6.8]}
  - {look: tulip, at: [21.5, 0.8, -7], flip: true}
  - {look: tulip, at: [24, 0.8, -6.8]}
  - {look: tulip, at: [26.5, 0.8, -6.6], flip: true}
  - {look: tulip, at: [29, 0.8, -6.6]}
  - {look: tulip, at: [31.5, 0.8, -6.8], flip: true}
  - {look: fern, at: [36.6, 0.8, -7]}
  - {look: clover, at: [40, 0.8, -6.8]}
  - {look: clover, at: [42.5, 0.8, -6.6], flip: true}
  - {look: clover, at: [45, 0.8, -6.8]}
  - {look: log, at: [60, 1.4, -7.4], scale: 0.8}

place:
  - {prefab: furrow_rock, name: step_rock, at: [9, -0.2, 1], with: {solved: field_gate_open, rests: [6, 0, 0]}}
  - {prefab: furrow_rock, name: perch_rock, at: [32, 1.8, 1], with: {solved: field_gate_open}}

objects:
  - {type: door, name: west, at: [-1.5, 0, 1], size: [1, 8, 11], to: lane, entrance: east, arrival: [1.5, 0, -1]}
  - {type: door, name: east, at: [65.5, 2, 1], size: [1, 8, 11], to: rise, entrance: west, arrival: [62.5, 2, -1]}

  # 1. A rock is a step: knock `step_rock` along its furrow to the bank.
  - {type: trigger, name: first_sight, at: [4.5, 0, 1], size: [1, 8, 11], when: not field_seen, steps: {run: FieldArrive}}

  # 2. One rock, two jobs. The vine is above a toss from the ground, so `perch_rock` must leave its plate first,
  # to be stood on. A toss that is let go just after a jump also reaches it, which is left in for speedrunners.
  - {type: plate, name: furrow_plate, at: [32, 1.8, 1], size: [1.9, 0.2, 1.9]}
  - {type: coil, name: vine, at: [21.45, 4.2, 5.15], size: [1.6, 1.8, 1.6], holds: prize_rock, persistent: true, on_active: {run: FieldVine}}
  - {type: push_rock, name: prize_rock, at: [26.5, 5, 5.2], size: [1.8, 1.8, 1.8], launch: 3, push: 0, persistent: true}
  - {type: plate, name: prize_plate, at: [26.5, 2, 5.2], size: [2.4, 0.2, 2.4]}
  - type: gate
    name: gate
    at: [36.7, 2, -0.75]
    size: [0.6, 3, 3.5]
    opens_with: field_gate_open or (furrow_plate and prize_plate)
    on_active: {if: not field_gate_open, then: {run: FieldOpened}}

  # 3. Halt, where nothing can go wrong: once the bridge is up, it stays up.
  - {type: trigger, name: lesson, at: [41, 2, 1], size: [1, 8, 11], when: not field_halt_taught, steps: {run: FieldLesson}}
  - type: npc
    name: dawdle
    title: Farmer Dawdle
    look: snail
    at: [44, 2, 4]
    facing: left
    say: {run: FieldDawdle}
    help: Farmer Dawdle. He set out to feed the ducks on Tuesday, and he's making good time.
  - {type: water, name: pond, at: [51, -1, -3.5], size: [8, 2.2, 29]}
  - {type: respawn, name: near_bank, at: [44, 2, 1], size: [4, 2, 11], point: [44.5, 2, 0]}
  - {type: respawn, name: far_bank, at: [58, 2, 1], size: [4, 2, 11], point: [57.5, 2, 0]}
  - type: crank
    name: crank
    at: [51, 2, 1.5]
    size: [1.2, 1.6, 1.2]
    ticks: 45
    unwind_ticks: 15
    when: not field_bridge_up
    on_active: {set: {field_bridge_up: true}}
  - {type: npc, name: wound_crank, look: crank, at: [51, 2, 1.5], mute: true, inspect: true, when: field_bridge_up}
  - {type: platform, name: bridge, at: [51, -0.1, -1.6], size: [8, 0.5, 3], path: [[51, 1.5, -1.6]], mode: lift, while: field_bridge_up, speed: 2}

  # The secret: a tart in the long grass, in sight of anyone who looks into corners.
  - {type: grass, name: long_grass, at: [63.6, 2, 5.4], size: [2.4, 1.6, 2.2]}
  - {type: item, name: tart, item: tart, at: [63.6, 2, 5.5], when: long_grass}
  - {type: enemy, name: pests, look: gnat, at: [59.5, 2, 2.5], wander: 1.5, sight: 4, range: 5, battle: [slug, gnat], freeze_ticks: 0, persistent: true}
