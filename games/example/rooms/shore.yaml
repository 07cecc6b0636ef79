format: 1
title: Ferry Shore
theme: lake
music: lake
spawn: [-10, 0, 0]
camera_pitch: 22
camera_distance: 21
camera_min: [-17, -3, -12]
camera_max: [57, 12, 30]
help: {run: Help}

expect:
  - name: across to the ferry
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, dash, horn_dash, dig, freeze, shield]
    to: east
    needs: [icicle, toss]
    no_soft_lock: true
  - name: back to the cave
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, dash, horn_dash, dig, freeze, icicle, shield]
    set: [shore_bell_rung, shore_met_ferryman]
    to: west

solids:
  # The beach, the island and the ferryman's spit.
  - {outline: [[-22, -7], [-9, -5], [-3, -5.8], [1, -4.5], [1, 4.5], [-1, 8], [-22, 8]], heights: [-3, 0], round: 1.5, top: shingle, side: cliff}
  - {outline: [[7, -4.5], [11, -5.8], [16, -5], [19, -4.5], [19, 4.5], [17, 8], [10, 8], [7, 4.5]], heights: [-3, 0], round: 1.5, top: sand, side: cliff}
  - {outline: [[33, -2], [36, -5.5], [45, -5], [50, -6.5], [64, -6], [64, 9], [38, 9], [33, 5]], heights: [-3, 0.5], round: 1.5, top: grass, side: cliff}
  # The hill that the cave comes out of, and the banks behind.
  - {outline: [[-30, -3], [-16, -3], [-15, 4.5], [-9, 5.5], [-5, 9], [-8, 18], [-30, 18]], heights: [-3, 4.5], round: 1.5, top: snow, side: cliff}
  - {outline: [[-12, 5], [-4, 4.8], [0, 7], [1, 13], [-12, 14]], heights: [-3, 1.6], round: 2, top: snow, side: cliff}
  - {outline: [[10, 5.5], [16, 5], [22, 7.5], [27, 11], [27, 17], [18, 19], [9, 12]], heights: [-3, 1.4], round: 2.5, top: grass, side: cliff}
  - {outline: [[15, 11], [24, 12], [28, 24], [27, 50], [18, 50], [17, 22]], heights: [-3, 2.8], round: 3, top: grass, side: cliff}
  - {outline: [[46, 6], [53, 5], [56, 2.8], [68, 3], [68, 18], [47, 16]], heights: [-3, 3.2], round: 2, top: grass, side: cliff}
  - {outline: [[19, -7], [24, -6.2], [28, -8], [26, -14], [19, -14]], heights: [-3, 0.3], round: 2, top: grass, side: cliff}
  - {outline: [[42, 31], [51, 30], [54, 36], [44, 37]], heights: [-3, 2], round: 3, top: grass, side: cliff}
  # Bounds. They leave each crossing two floes wide.
  - {min: [-16, -3, -7], max: [56, 20, -3], hidden: true}
  - {min: [-16, -3, 3], max: [56, 20, 7], hidden: true}
  - {min: [-16, -3, -3], max: [-15, 20, 3], hidden: true}
  - {min: [55, -3, -3], max: [56, 20, 3], hidden: true}

objects:
  - {type: door, name: west, at: [-14.3, 0, 0], size: [1.4, 5, 6], to: brambles, entrance: east, arrival: [-11, 0, 0]}
  - {type: door, name: east, at: [54.3, 0.5, 0], size: [1.4, 5, 6], to: narrows, entrance: west, arrival: [51, 0.5, 0]}
  - {type: water, name: shallows, at: [-3.5, -3, 18], size: [51, 2.8, 66], tiled: true}
  - {type: water, name: lake, at: [51, -3, 18], size: [58, 2.8, 66], warm: true}

  # The channel teaches the icicle: one floe and a jump, or two floes and a stroll.
  - {type: trigger, name: first_sight, at: [-3, 0, 0], size: [2, 8, 6], when: not ability(icicle), steps: {run: Icicle}}
  - {type: respawn, name: beach, at: [-8, 0, 0], size: [14, 3, 6], point: [-1.5, 0, 0]}

  # The island.
  - {type: respawn, name: island, at: [13, 0, 0], size: [10, 3, 6], point: [17, 0, -1.5]}
  - {type: enemy, name: beachcombers, at: [12.5, 0, 1], look: pillbug, battle: [pillbug, gnat], wander: 1.5, sight: 3, range: 4, freeze_ticks: 0, persistent: true}
  - {type: dig_spot, name: driftline, at: [10.5, 0, -2], persistent: true, on_active: [{berries: 8}, {run: Dug}]}
  - {type: camera_zone, name: bell_view, at: [24, -1, 0], size: [18, 10, 6], distance: 25}

  # The bell is too far to hit from land, and stands in water that will not freeze. A floe is a place to throw from.
  - {type: npc, name: notice, title: Notice, look: signpost, at: [17, 0, 3.2], inspect: true, say: {run: Notice}, help: {run: NoticeHelp}}
  - {type: switch, name: bell, look: bell, at: [28.6, -0.2, -1.2], size: [1, 2.5, 3], persistent: true, on_active: {run: Bell}}
  - {type: platform, name: gangway, at: [42, 0, 2], size: [15, 0.25, 2], path: [[26, 0, 2]], mode: lift, speed: 16, while: shore_bell_rung, persistent: true}

  # The ferry.
  - {type: respawn, name: spit, at: [44.5, 0.5, 0], size: [21, 3, 6], point: [36, 0.5, 1]}
  - {type: trigger, name: customers, at: [38.5, 0.5, 0], size: [1, 8, 6], when: not shore_met_ferryman, steps: {run: MeetFerryman}}
  - {type: npc, name: ferryman, title: Captain Chirrup, look: ferryman, at: [42, 0.5, 2.4], say: {run: Ferryman}, help: {run: FerrymanHelp}}
  - {type: save_point, name: save, at: [48, 0.5, 2.4]}

patches:
  - {texture: snow, from: [-16, 0, 1], to: [-12, 0, 2.5], width: 5}
  - {texture: path, from: [35.5, 0.5, 2.6], to: [40, 0.5, 0], width: 2}
  - {texture: path, from: [40, 0.5, 0], to: [58, 0.5, -0.5], width: 2.2}

scenery:
  # The winter end.
  - {look: cave_mouth, at: [-12.8, 0, 3.4]}
  - {look: pine, at: [-13, 4.5, 8], scale: 1.1}
  - {look: pine, at: [-9, 4.5, 10], scale: 0.9}
  - {look: pine, at: [-3, 1.6, 9]}
  - {look: birch, at: [-6, 1.6, 6.2], scale: 0.9}
  - {look: snowdrift, at: [-7.6, 0, 4.2]}
  - {look: snowdrift, at: [-12, 0, -4.4], scale: 0.8, flip: true}
  - {look: boulder, at: [-1.6, 1.6, 7.2], scale: 0.7}
  - {look: driftwood, at: [-6.5, 0, -4.2]}
  - {look: shell, at: [-2, 0, -3.6]}
  - {look: wool_scrap, at: [-4, 0, 3.6]}
  - {look: bulrush, at: [0.6, -0.2, 5.6]}
  - {look: bulrush, at: [7.6, -0.2, 5.4], flip: true}
  - {look: reeds, at: [1, -0.2, -5.2]}
  # The island.
  - {look: willow, at: [14, 1.4, 8.5]}
  - {look: birch, at: [20.5, 1.4, 10]}
  - {look: birch, at: [22, 2.8, 19], flip: true}
  - {look: pine, at: [23, 2.8, 28]}
  - {look: bush, at: [18, 1.4, 7.2]}
  - {look: fern, at: [11, 1.4, 6.8]}
  - {look: boat, at: [3.8, -0.2, 14]}
  - {look: wool_scrap, at: [15, 0, 3.8], flip: true}
  - {look: shell, at: [16, 0, -4], flip: true}
  - {look: reeds, at: [8.2, -0.2, -4.8]}
  - {look: reeds, at: [20.2, 0.3, -8.6], scale: 0.8}
  - {look: fern, at: [25, 0.3, -7.6], scale: 0.8}
  - {look: stump, at: [23, 0.3, -9.4], scale: 0.8}
  # Buoys mark where the warm water begins.
  - {look: buoy, at: [22, -0.2, -3.8], scale: 0.7}
  - {look: buoy, at: [22, -0.2, 3.8], scale: 0.7}
  - {look: lily_pad, at: [28.6, -0.18, -1.2], pose: flat, scale: 1.4}
  - {look: lily_pad, at: [26, -0.18, 5.6], pose: flat}
  - {look: lily, at: [32.5, -0.2, -5]}
  - {look: lily, at: [29, -0.2, 8.5]}
  - {look: lighthouse, at: [47, 2, 33], scale: 0.7}
  # The ferry.
  - {look: jetty_post, at: [33.5, 0.5, 3.5]}
  - {look: stall, at: [42.5, 0.5, 5.4]}
  - {look: barrel, at: [39, 0.5, 4.8]}
  - {look: crate, at: [45.8, 0.5, 4.8]}
  - {look: lamp, at: [51, 0.5, 4]}
  - {look: willow, at: [52, 3.2, 8.5], flip: true}
  - {look: blossom_tree, at: [57, 3.2, 6]}
  - {look: bulrush, at: [36, 0.5, 6.4]}
  - {look: wool_scrap, at: [49, 0.5, -3]}
  - {look: daisy, at: [39, 0.5, -4.2], scale: 0.7}
  - {look: clover, at: [45, 0.5, -4.2], scale: 0.8}
