format: 1
title: Windmill Rise
theme: meadow
music: meadow
spawn: [2, 0, 0]
camera_pitch: 20
camera_distance: 20
camera_min: [-7, -6, -20]
camera_max: [67, 30, 20]
help: {run: RiseHelp}

expect:
  - name: up the hill
    entrance: west
    party: [bee, beetle]
    abilities: [help, toss, slash, halt]
    to: east
    needs: [halt]
    no_soft_lock: true
    seconds: 180
  - name: the hoist falls short
    at: [26, 4.6, 0]
    party: [bee, beetle]
    abilities: [help, toss, slash, halt]
    set: [rise_met_miller]
    to: rise_topped
    needs: [slash]
    seconds: 300
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, slash, halt, freeze]
    set: [met_nim, rise_topped, rise_nim_awake, rise_met_miller]
    to: west

solids:
  # The foot of the hill, and the mill's terrace, which narrows to a cart track.
  - {outline: [[-12, -4], [-2, -2.2], [4, -2.8], [11, -2], [17, -2.6], [17, 8], [-12, 8]], heights: [-6, 0]}
  - {outline: [[17, -2], [21, -2.8], [27, -2.2], [32, -2.4], [34, -1], [34, 8], [17, 8]], heights: [-6, 4.6], side: cliff}
  - {min: [34, -6, -1], max: [36.6, 4, 1.2], top: cobble, side: wall}
  - {min: [34, -6, 1.2], max: [41, 7, 8], top: snow, side: cliff}

  # The top.
  - {outline: [[41, -1], [43, -4], [48, -5.6], [55, -5], [72, -6], [72, 10], [41, 10]], heights: [-6, 9], top: snow, side: cliff}

  # Only for the eye: the hill behind, the crag round the cave, and the slopes in front.
  - {outline: [[-14, 7], [-3, 6], [5, 7], [11, 5.8], [18, 5.6], [18, 15], [-14, 15]], heights: [0, 1.6], round: 1.5}
  - {outline: [[4, 11], [11, 9], [18, 8], [18, 15], [4, 15]], heights: [0, 3.4], round: 2, side: cliff}
  - {outline: [[17, 7], [42, 7], [42, 15], [17, 15]], heights: [0, 4.9], round: 1, side: cliff}
  - {outline: [[36, 5], [44, 6.4], [44, 15], [36, 15]], heights: [0, 8], round: 1.5, top: snow, side: cliff}
  - {outline: [[49, 8], [52, 5.9], [60, 5.9], [60.6, 0], [64, -2], [74, -3], [74, 15], [47, 15]], heights: [8, 14], round: 1.5, top: snow, side: cliff}
  - {min: [-14, -6, -18], max: [19, -1.2, -1]}
  - {outline: [[17.5, -20], [44, -20], [44, 0], [17.5, 0]], heights: [-6, 1.6], round: 1, side: cliff}
  - {outline: [[42, -20], [74, -20], [74, -3], [44, -3], [41.5, -6]], heights: [-6, 6], round: 2, top: snow, side: cliff}

  # Bounds: front, back, the two ends, and both sides of the track.
  - {min: [44, -6, -5.5], max: [61, 40, -4.5], hidden: true}
  - {min: [-3, -6, 5.5], max: [61, 40, 6.5], hidden: true}
  - {min: [-3, -6, -5], max: [-2, 40, 6], hidden: true}
  - {min: [60, -6, -5], max: [61, 40, 6], hidden: true}
  - {outline: [[-3, -5], [-3, -1.8], [33, -1.8], [33.9, -1], [41.1, -1], [43.1, -3.9], [46, -5]], heights: [-6, 40], hidden: true}
  - {min: [34, 7, 1.2], max: [41, 40, 6], hidden: true}

patches:
  - {texture: path, from: [-11, 0, 0], to: [6, 0, -0.4], width: 2.4}
  - {texture: path, from: [6, 0, -0.4], to: [10, 0, 2.4], width: 2}
  - {texture: cobble, from: [18.6, 4.6, 2.6], to: [26, 4.6, 0.6], width: 2.6}
  - {texture: cobble, from: [26, 4.6, 0.6], to: [32.6, 4.6, 0.1], width: 2.6}
  - {texture: snow, from: [29, 4.6, 4.8], to: [32.6, 4.6, 3.8], width: 2.4}
  - {texture: snow, from: [35, 1.6, -4], to: [41, 1.6, -6], width: 4}
  - {texture: path, from: [43, 9, 0.4], to: [54, 9, 1], width: 1.8}
  - {texture: path, from: [54, 9, 1], to: [56, 9, 5], width: 1.8}

scenery:
  # The foot of the hill
  - {look: signpost, at: [2.6, 0, 3.6]}
  - {look: dandelion, at: [-1, 0, 4.6]}
  - {look: log, at: [-6, 0, 3.6]}
  - {look: bench, at: [-2.4, 1.6, 7.4]}
  - {look: blossom_tree, at: [-8, 1.6, 9]}
  - {look: tulip, at: [-4.6, 1.6, 7.4], scale: 0.8}
  - {look: barrel, at: [13, 1.6, 6.8]}
  - {look: birch, at: [-3, 1.6, 9]}
  - {look: birch, at: [1, 1.6, 10.5], scale: 1.1, flip: true}
  - {look: bush, at: [3.6, 1.6, 8]}
  - {look: fence, at: [7, 1.6, 7.6]}
  - {look: fence, at: [9.8, 1.6, 7.2]}
  - {look: birch, at: [9, 3.4, 12]}
  - {look: boulder, at: [14, 3.4, 10]}
  - {look: fern, at: [1, -1.2, -5]}
  - {look: dandelion, at: [6, -1.2, -5]}
  - {look: boulder, at: [11, -1.2, -4.6], scale: 0.8}
  - {look: daisy, at: [14, -1.2, -5]}
  # The mill
  - {look: windmill, at: [27.5, 4.9, 8]}
  - {look: barrel, at: [21.4, 4.6, 5.2]}
  - {look: crate, at: [22.8, 4.6, 5.5]}
  - {look: haystack, at: [19.6, 4.9, 9]}
  - {look: crate, at: [30.6, 4.6, 5.2], scale: 0.9}
  - {look: pine, at: [33, 4.9, 11]}
  - {look: wool_scrap, at: [28.6, 4.6, 3.8]}
  - {look: bush, at: [22, 1.6, -5]}
  - {look: pine, at: [26, 1.6, -6.4], scale: 0.6}
  - {look: stump, at: [31, 1.6, -6]}
  - {look: boulder, at: [35.6, 1.6, -3.4]}
  - {look: snowdrift, at: [39, 1.6, -4]}
  # The frost line
  - {look: frozen_fern, at: [36, 7, 3.4], scale: 0.8}
  - {look: snowdrift, at: [39, 7, 3.6]}
  - {look: icicles, at: [35.6, 6.95, 1.1], scale: 0.6, pose: hanging}
  - {look: pine, at: [39, 8, 9]}
  - {look: pine, at: [43.4, 9, 8], scale: 0.9}
  - {look: pine, at: [47, 9, 9.4], scale: 1.15}
  - {look: snowdrift, at: [43.6, 9, 5]}
  - {look: frozen_fern, at: [45.6, 9, 5.2]}
  - {look: cave_mouth, at: [56, 9, 5.6], scale: 1.1}
  - {look: steam, at: [56.4, 10.4, 5.3], scale: 0.7}
  - {look: icicles, at: [51.6, 13.9, 5.7], scale: 0.8, pose: hanging}
  - {look: icicles, at: [63, 13.9, -1.8], scale: 0.8, pose: hanging}
  - {look: lantern, at: [52.4, 9, 4.8], scale: 0.9}
  - {look: wool_scrap, at: [58.4, 9, 3.6]}
  - {look: ice_crystal, at: [59.6, 9, 3.2], scale: 0.9}
  - {look: pine, at: [53, 14, 9], scale: 0.8}
  - {look: pine, at: [65, 14, 3]}
  - {look: boulder, at: [62.4, 9, -3]}
  - {look: snowdrift, at: [58.4, 9, -4.2], scale: 0.8}
  - {look: snowdrift, at: [48, 6, -7]}
  - {look: frozen_fern, at: [53, 6, -7]}
  - {look: pine, at: [61, 6, -8], scale: 0.6}

objects:
  - {type: door, name: west, at: [-1.5, 0, 0.5], size: [1, 8, 10], to: field, entrance: east, arrival: [1.5, 0, 0]}
  - {type: door, name: east, at: [56, 9, 5], size: [3, 4, 1], to: drips, entrance: west, arrival: [56, 9, 2], when: met_nim}

  # 1. A see-saw: one crank raises the near lift and lowers the far one. Cross while they are level, and let go.
  - {type: crank, name: seesaw_crank, at: [6.5, 0, 3], size: [1.2, 1.6, 1.2], ticks: 40, unwind_ticks: 40, when: not rise_met_miller}
  - {type: platform, name: near_lift, at: [12.5, -2.8, 3], size: [3, 3, 3], path: [[12.5, -0.6, 3]], follows: seesaw_crank, speed: 6}
  - {type: platform, name: far_lift, at: [15.5, -0.4, 3], size: [3, 5, 3], path: [[15.5, -2.6, 3]], follows: seesaw_crank, speed: 6}

  # Once is enough: the miller puts the brake on, and leaves a quicker way up.
  - {type: trigger, name: greeting, at: [20.5, 4.6, 0.5], size: [1, 8, 10], when: not rise_met_miller, steps: {run: RiseMiller}}
  - {type: npc, name: braked_crank, look: crank, at: [6.5, 0, 3], inspect: true, say: The brake is on., when: rise_met_miller}
  - {type: spring, name: shortcut, at: [15.8, 0, -0.4], height: 6, when: rise_met_miller}
  - type: npc
    name: miller
    title: Miller Grist
    look: ant
    at: [25, 4.6, 3.4]
    facing: left
    say: {run: RiseMillerAgain}
    help: Miller Grist. She can carry fifty times her own weight, and she does mention it.

  # 2. The hoist stops short of the top, so bring a step along. It is a pillar, so that the rock cannot get under it.
  - {type: crank, name: hoist_crank, at: [31.4, 4.6, 0.1], size: [1.2, 1.6, 1.2], ticks: 40, unwind_ticks: 40, when: not rise_topped}
  - {type: push_rock, name: millstone, at: [35, 4, 0.1], size: [2, 1.1, 2.2], mode: rock_x, launch: 6, push: 17, full_arc: true}
  - {type: platform, name: hoist, at: [38.8, -2, 0.1], size: [4.4, 6, 2.2], path: [[38.8, 0.9, 0.1]], follows: hoist_crank, speed: 6}

  - {type: trigger, name: summit, at: [44.5, 9, 0.5], size: [1, 8, 10], when: not rise_topped, steps: {run: RiseSummit}}
  - {type: npc, name: frozen_crank, look: crank, at: [31.4, 4.6, 0.1], inspect: true, say: It has frozen stiff., when: rise_topped}
  - {type: spring, name: high_shortcut, at: [31.6, 4.6, 3.6], when: rise_topped, on_active: {jump_to: [43.5, 9, 1], height: 9}}

  # The cave is shut until Nim has joined.
  - {type: trigger, name: meeting, at: [50, 9, 0.5], size: [1, 8, 10], when: not met_nim, steps: {run: RiseNim}}
  - type: npc
    name: sleeper
    title: Nim
    look: nim_asleep
    at: [54, 9, 2]
    facing: left
    mute: true
    radius: 8
    when: not rise_nim_awake
    help: A moth, asleep. She has a bookmark in her sandwich.
  - {type: npc, name: student, title: Nim, look: nim, at: [54, 9, 2], facing: left, mute: true, when: rise_nim_awake and not met_nim}
  - {type: save_point, name: save, at: [48.4, 9, 3.8]}
  - {type: berry, name: windfall, at: [59, 9, -3.4], count: 4}
