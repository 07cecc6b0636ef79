format: 1
title: The Kettle Isles
theme: lake
music: lake
spawn: [-8, 3, 0]
camera_pitch: 22
camera_distance: 21
camera_min: [-15, -3, -12]
camera_max: [81, 16, 30]
help: {run: Help}

expect:
  - name: up to the lighthouse
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, dash, horn_dash, dig, freeze, icicle, shield]
    to: east
    needs: [fly, halt]
    no_soft_lock: true
  - name: back to the narrows
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, fly, slash, dash, horn_dash, dig, freeze, icicle, shield]
    set: [isles_landing_up]
    to: west

solids:
  # The first isle, and the hollow with a way back up.
  - {outline: [[-22, -5], [-9, -4.5], [-3, -5], [0, -3], [0, 5], [-4, 7], [-22, 8]], heights: [-3, 3], round: 1.5, top: grass, side: cliff}
  - {outline: [[-3, -6], [4, -6.8], [11, -5.8], [11, 6], [4, 7], [-3, 6]], heights: [-3, 0.5], round: 2, top: sand, side: cliff}
  - {ramp: [[4.5, 0.5, 3.4], [-0.1, 3, 3.4]], width: 2.2, top: planks, side: wood}
  # The second isle, which steps down to the water.
  - {outline: [[8, -3], [10, -5], [13, -4.5], [13, 5], [10, 6], [8, 4]], heights: [-3, 3], round: 1, top: grass, side: cliff}
  - {outline: [[12, -5], [19, -5.2], [24, -3], [24, 3], [22, 4.5], [12, 5]], heights: [-3, 1], round: 1.5, top: grass, side: cliff}
  - {ramp: [[17, 1, 0], [12.9, 3, 0]], width: 3, top: planks, side: wood}
  - {min: [20.6, -3, 9.1], max: [21.4, 1, 9.9], top: wood, side: wood}
  # The third isle with its crag, the stack behind the steam, and the lighthouse rock.
  - {outline: [[43, -3], [46, -5], [51, -4.6], [53, -2.5], [53, 3], [50, 5.5], [45, 5], [43, 3]], heights: [-3, 1], round: 1.5, top: grass, side: cliff}
  - {outline: [[45.5, 1.2], [48.5, 1.4], [49.5, 5], [45, 5.2]], heights: [0.5, 4.6], round: 1, top: moss, side: cliff}
  - {outline: [[55, 7], [58.5, 6.5], [59.5, 9], [58, 11], [55, 10.5]], heights: [-3, 5.5], round: 1, top: moss, side: cliff}
  - {outline: [[62, -3], [65, -5], [73, -4.6], [88, -5.5], [88, 12], [69, 12], [64, 7], [62, 3]], heights: [-3, 5], round: 1.5, top: grass, side: cliff}
  # Isles that are only to look at.
  - {outline: [[-12, 15], [0, 14], [6, 19], [2, 26], [-14, 25]], heights: [-3, 2], round: 3, top: grass, side: cliff}
  - {outline: [[26, 19], [33, 17], [39, 20], [37, 26], [28, 26]], heights: [-3, 1.2], round: 3, top: grass, side: cliff}
  - {outline: [[45, 26], [53, 24], [58, 29], [48, 33]], heights: [-3, 3], round: 3, top: grass, side: cliff}
  # Bounds. The far one has a slot for the boomerang.
  - {min: [-14, -3, -5], max: [80, 24, -4], hidden: true}
  - {min: [-14, -3, 4.5], max: [54, 1.4, 5], hidden: true}
  - {min: [-14, 2.6, 4.5], max: [54, 24, 5], hidden: true}
  - {min: [53, -3, 5], max: [54, 24, 12], hidden: true}
  - {min: [54, -3, 11], max: [61, 24, 12], hidden: true}
  - {min: [61, -3, 4.5], max: [80, 24, 12], hidden: true}
  - {min: [-14, -3, -4], max: [-13, 24, 4.5], hidden: true}
  - {min: [79, -3, -4], max: [80, 24, 4.5], hidden: true}

objects:
  - {type: door, name: west, at: [-12.3, 3, 0.25], size: [1.4, 5, 8.5], to: narrows, entrance: east, arrival: [-9, 3, 0]}
  - {type: door, name: east, at: [78.3, 5, 0.25], size: [1.4, 5, 8.5], to: cosy, entrance: west, arrival: [75, 5, 0]}
  - {type: water, name: lake, at: [33, -3, 17], size: [150, 3, 70], warm: true}

  # The hollow teaches flight, with sand to fall on.
  - {type: trigger, name: warm_air, at: [-4, 3, 0.25], size: [2, 8, 8.5], when: not ability(fly), steps: {run: Wings}}

  # The strait is longer than a flight. The crank raises a place to rest halfway. Beyond that a headwind stops a
  # flight dead, except in the lee of the crag.
  - {type: respawn, name: second_isle, at: [19, 1, 0.25], size: [10, 2, 8.5], point: [21, 1, 1]}
  - {type: npc, name: notice, title: Notice, look: signpost, at: [17.8, 1, 3.7], inspect: true, say: {run: Notice}, help: {run: Help}}
  - {type: crank, name: crank, at: [21, 1, 9.5], ticks: 60, unwind_ticks: 20, on_active: {set: {isles_landing_up: true}}}
  - {type: platform, name: landing, at: [33.5, -2.9, 0.25], size: [4.5, 2.5, 7], path: [[33.5, -1.5, 0.25]], mode: lift, while: isles_landing_up, persistent: true}
  - {type: trigger, name: halfway, at: [33.5, 0.9, 0.25], size: [4.5, 0.2, 7], once: true, persistent: true, steps: {run: Gale}}
  - {type: wind, name: headwind, at: [39.5, 0, -1.5], size: [7, 3.4, 5], direction: [-1, 0, 0], strength: 3}
  - {type: camera_zone, name: strait, at: [31, -1, 0.25], size: [24, 10, 8.5], distance: 26}

  # A flight cannot climb, but steam can. It is also the way to the scarf.
  - {type: respawn, name: third_isle, at: [48, 1, 0.25], size: [10, 2, 8.5], point: [48, 1, -2]}
  - {type: enemy, name: midges, at: [51, 1, 2.2], look: gnat, battle: [pillbug, gnat, gnat], wander: 0.5, sight: 3, range: 4, freeze_ticks: 0, persistent: true}
  - {type: wind, name: steam, at: [57, 0, 0.25], size: [4.5, 7, 8.5], direction: [0, 1, 0], strength: 5}
  - {type: item, name: scarf, item: wool_scarf, at: [57, 5.5, 8.8]}

  # The lighthouse.
  - {type: respawn, name: rock, at: [70.5, 5, 0.25], size: [17, 3, 8.5], point: [65, 5, 0]}
  - {type: npc, name: keeper, title: Wick, look: firefly, at: [68, 5, 2.8], say: {run: Keeper}, help: {run: KeeperHelp}}
  - {type: save_point, name: save, at: [73, 5, 2.8]}

patches:
  - {texture: path, from: [-16, 3, 0], to: [-1.5, 3, 0], width: 2}
  - {texture: path, from: [17.5, 1, 0], to: [22.5, 1, 0], width: 2}
  - {texture: path, from: [21, 1, 0], to: [21, 1, 3], width: 1.8}
  - {texture: path, from: [64, 5, 0], to: [84, 5, 0], width: 2}
  - {texture: path, from: [69, 5, 0], to: [70.5, 5, 6], width: 1.6}

scenery:
  # The first isle and the hollow.
  - {look: blossom_tree, at: [-8, 3, 5.6]}
  - {look: bush, at: [-12, 3, 5]}
  - {look: tulip, at: [-4.5, 3, 4.8]}
  - {look: daisy, at: [-2.4, 3, 5]}
  - {look: clover, at: [-7, 3, -3.9], scale: 0.7}
  - {look: wool_scrap, at: [-5.5, 3, 2.6]}
  - {look: driftwood, at: [3, 0.5, -5]}
  - {look: shell, at: [6, 0.5, -3.4]}
  - {look: bulrush, at: [6, 0.5, 5.6]}
  # The second isle and the strait.
  - {look: birch, at: [10.8, 3, 4.9]}
  - {look: dandelion, at: [12, 3, -3.9], scale: 0.7}
  - {look: wool_scrap, at: [10, 3, 2.4], flip: true}
  - {look: fern, at: [14.6, 1, 4]}
  - {look: tulip, at: [18, 1, -4.3], scale: 0.7}
  - {look: bulrush, at: [24.6, 0, 4.8]}
  - {look: buoy, at: [30.6, 0, 3.4], scale: 0.7}
  - {look: buoy, at: [36.4, 0, 3.4], scale: 0.7}
  - {look: lily_pad, at: [27, 0.02, -5.5], pose: flat}
  - {look: lily_pad, at: [28, 0.02, 8], pose: flat}
  - {look: lily_pad, at: [39.5, 0.02, 7], pose: flat, scale: 1.2}
  - {look: lily_pad, at: [40, 0.02, -6], pose: flat}
  - {look: lily, at: [28.4, 0, -6]}
  - {look: lily, at: [38, 0, 8]}
  # The third isle and the steam.
  - {look: birch, at: [47.2, 4.6, 3.8], scale: 0.7}
  - {look: wool_ball, at: [51, 1, 4.4]}
  - {look: wool_scrap, at: [45, 1, -2.8]}
  - {look: wool_scrap, at: [51, 1, -3], flip: true}
  - {look: reeds, at: [43.4, 0, -4.8]}
  - {look: steam, at: [56.2, 0, 3], scale: 1.8}
  - {look: steam, at: [58, 0, 1], scale: 1.5, flip: true}
  - {look: steam, at: [57, 0, -2], scale: 1.1}
  - {look: steam, at: [57.2, 3, 2.4], scale: 1.4}
  # The lighthouse.
  - {look: lighthouse, at: [70.5, 5, 7]}
  - {look: bench, at: [65.6, 5, 4.6]}
  - {look: blossom_tree, at: [77, 5, 7.5], flip: true}
  - {look: wool_ball, at: [76, 5, 4.2]}
  - {look: wool_scrap, at: [71, 5, -2.4]}
  - {look: wool_scrap, at: [74.5, 5, -3], flip: true}
  - {look: wool_scrap, at: [77, 5, -2]}
  - {look: tulip, at: [66, 5, -4.1], scale: 0.7}
  # Far off.
  - {look: willow, at: [-5, 2, 18]}
  - {look: birch, at: [1, 2, 20]}
  - {look: willow, at: [31, 1.2, 21], flip: true}
  - {look: bush, at: [36, 1.2, 20.5]}
  - {look: blossom_tree, at: [52, 3, 28]}
  - {look: boat, at: [14, 0, 17]}
