format: 1
title: The Narrows
theme: lake
music: lake
spawn: [-7, 0.8, 0]
camera_pitch: 25
camera_distance: 22
camera_min: [-14, -3, -12]
camera_max: [85, 12, 30]
help: {run: Help}

# The submarine never leaves this room, and cannot be lost. Every quay is too high for it to climb, the only way off a
# quay is through a trigger that boards it, and the only way onto one is through a trigger that leaves it.
expect:
  - name: through the sluice
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, dash, horn_dash, dig, freeze, icicle, shield]
    to: east
    needs: [toss]
    no_soft_lock: true
  # A party that comes back can fly.
  - name: never stranded going east
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, fly, slash, dash, horn_dash, dig, freeze, icicle, shield]
    set: [narrows_launched, narrows_sluice_stuck]
    to: east
    no_soft_lock: true
  - name: never stranded going west
    entrance: east
    set: [narrows_launched]
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, fly, slash, dash, horn_dash, dig, freeze, icicle, shield]
    to: west
    no_soft_lock: true

solids:
  # The three quays, and the lever's post.
  - {min: [-20, -3, -3.5], max: [0, 0.8, 3.5], top: planks, side: wood}
  - {min: [24, -3, 3.5], max: [34, 0.8, 9], top: planks, side: wood}
  - {min: [71, -3, -3.5], max: [92, 0.8, 3.5], top: planks, side: wood}
  - {min: [38.6, -3, 6], max: [39.8, 0.8, 7.2], top: stone, side: wall}
  # The far bank, which has a cove and then the keeper's bay.
  - {outline: [[-24, 3.5], [-6, 3.5], [4, 3.9], [13.5, 3.5], [13, 8], [19, 8], [18.5, 3.5], [24, 3.5], [23.5, 9], [42, 9], [42.5, 3.5], [54, 4], [64, 3.5], [96, 3.5], [96, 20], [-24, 20]], heights: [-3, 2.2], round: 1, top: grass, side: cliff}
  - {outline: [[-24, 8], [-8, 7], [2, 8.5], [9, 7], [12, 11], [22, 12], [20, 24], [-24, 24]], heights: [2, 4.6], round: 2, top: grass, side: cliff}
  - {outline: [[38, 13], [46, 9], [53, 7.5], [60, 9.5], [69, 7.5], [78, 9], [96, 8], [96, 24], [40, 24]], heights: [2, 4.4], round: 2, top: grass, side: cliff}
  # The near bank.
  - {outline: [[-24, -3.5], [2, -3.5], [8, -3.7], [14, -5], [22, -4], [30, -5.5], [36, -3.8], [50, -4.2], [64, -3.5], [96, -3.5], [96, -16], [-24, -16]], heights: [-3, 0.4], round: 2, top: grass, side: cliff}
  # The sluice's piers.
  - {min: [63, -3, 3.2], max: [65, 4.2, 5], top: stone, side: wall}
  - {min: [63, -3, -4.6], max: [65, 1.2, -3.2], top: stone, side: wall}
  # The knitting on the nets.
  - {min: [7.72, -0.6, -3.9], max: [8.28, 1.75, 3.9], texture: wool, solid: false}
  - {min: [13.1, -0.6, 3.72], max: [18.9, 1.15, 4.28], texture: wool, solid: false}
  - {min: [49.72, -0.6, -4.2], max: [50.28, 1.75, 4.1], texture: wool, solid: false}
  # Bounds, the rail of the keeper's quay, and a boom that keeps the submarine away from the lever.
  - {min: [-13, -3, -4.5], max: [84, 20, -3.5], hidden: true}
  - {min: [-13, -3, -3.5], max: [-12, 20, 3.5], hidden: true}
  - {min: [83, -3, -3.5], max: [84, 20, 3.5], hidden: true}
  - {min: [-13, -3, 3.5], max: [14, 20, 10], hidden: true}
  - {min: [14, -3, 7.5], max: [18, 20, 10], hidden: true}
  - {min: [18, -3, 3.5], max: [24, 20, 10], hidden: true}
  - {min: [24, -3, 9], max: [42, 20, 10], hidden: true}
  - {min: [42, -3, 3.5], max: [84, 20, 10], hidden: true}
  - {min: [24, 0.8, 3.5], max: [30.5, 20, 3.8], hidden: true}
  - {min: [34, -3, 3.5], max: [42, 20, 3.8], hidden: true}
  - {min: [34, -3, 3.8], max: [34.3, 1.3, 9], top: wood, side: wood}
  - {min: [34, 2.7, 3.8], max: [34.3, 20, 9], hidden: true}

objects:
  - {type: door, name: west, at: [-11.3, 0.8, 0], size: [1.4, 5, 7], to: shore, entrance: east, arrival: [-8, 0.8, 0]}
  - {type: door, name: east, at: [82.3, 0.8, 0], size: [1.4, 5, 7], to: isles, entrance: west, arrival: [79, 0.8, 0]}
  - {type: water, name: river, at: [35.5, -3, 1.5], size: [71, 3, 16], warm: true}

  # Each quay has a way aboard, a way ashore, and the submarine moored beside it while the party is there.
  - {type: trigger, name: west_aboard, at: [-0.3, 0.8, 0], size: [0.6, 19, 7], steps: [{jump_to: [3.2, 0, 0], height: 3}, {run: Aboard}]}
  - {type: trigger, name: west_ashore, at: [0.9, -1, 0], size: [0.6, 1.5, 7], steps: {jump_to: [-3, 0.8, 0], height: 3}}
  - {type: camera_zone, name: west_quay, at: [-4, 0.3, 0], size: [16, 19, 7], distance: 19}
  - {type: npc, name: west_boat, title: The Unsinkable II, look: submarine, at: [3.2, -0.3, 0], facing: right, mute: true, when: west_quay, help: {run: Help}}
  - {type: trigger, name: keeper_aboard, at: [32.25, 0.8, 3.7], size: [3.5, 19, 0.4], steps: [{jump_to: [32.5, 0, 0], height: 3}, {run: Aboard}]}
  - {type: trigger, name: keeper_ashore, at: [27, -1, 2.8], size: [6, 1.5, 1.4], steps: {jump_to: [26, 0.8, 5.5], height: 3}}
  - {type: camera_zone, name: keeper_quay, at: [29, 0.3, 6.25], size: [10, 19, 5.5], distance: 24}
  - {type: npc, name: keeper_boat, title: The Unsinkable II, look: submarine, at: [32.5, -0.3, 0], facing: right, mute: true, when: keeper_quay, help: {run: Help}}
  - {type: trigger, name: east_aboard, at: [71.3, 0.8, 0], size: [0.6, 19, 7], steps: [{jump_to: [67.8, 0, 0], height: 3}, {run: Aboard}]}
  - {type: trigger, name: east_ashore, at: [70.1, -1, 0], size: [0.6, 1.5, 7], steps: {jump_to: [74, 0.8, 0], height: 3}}
  - {type: camera_zone, name: east_quay, at: [75, 0.3, 0], size: [16, 19, 7], distance: 19}
  - {type: npc, name: east_boat, title: The Unsinkable II, look: submarine, at: [67.8, -0.3, 0], facing: left, mute: true, when: east_quay, help: {run: Help}}

  # A net teaches the dive. Then a current shows that it only has a hold on the surface. The cove is the secret.
  - {type: dig_wall, name: first_net, at: [8, -0.5, 0], size: [0.3, 2.1, 7.4]}
  - {type: conveyor, name: backwash, at: [17.5, 0, 0], size: [9, 0.5, 7], velocity: [-4.5, 0, 0]}
  - {type: dig_wall, name: cove_net, at: [16, -0.5, 4], size: [5.4, 1.5, 0.3]}
  - {type: item, name: flotsam, item: big_tart, at: [16, 0, 6.3]}

  # The race turns that round. A dive is too slow for the sluice: ride the current, and go under only for the net.
  # Whoever has let the time run out can ask the keeper instead.
  - {type: npc, name: keeper, title: Mrs Skimble, look: pond_skater, at: [29, 0.8, 8], say: {run: Keeper}, help: {run: KeeperHelp}}
  - {type: switch, name: lever, at: [39.2, 0.8, 6.6], size: [1, 2, 2.4], mode: timed, ticks: 600, when: not narrows_sluice_stuck, on_active: {run: Lever}}
  - {type: npc, name: spent_lever, title: Lever, look: switch, at: [39.2, 0.8, 6.6], mute: true, when: narrows_sluice_stuck, help: {run: Help}}
  - {type: conveyor, name: race, at: [48.5, 0, 0], size: [27, 0.5, 7], velocity: [6, 0, 0]}
  - {type: dig_wall, name: second_net, at: [50, -0.5, 0], size: [0.3, 2.1, 7.8]}
  - {type: gate, name: sluice, at: [64, -1, 0], size: [0.6, 4, 6.4], opens_with: lever or narrows_sluice_stuck}
  - {type: trigger, name: through, at: [74.5, -1, 0], size: [17, 20, 7], when: not narrows_sluice_stuck, steps: {run: Through}}
  - {type: enemy, name: stowaways, at: [78, 0.8, 1.5], look: puffcap, battle: [slug, puffcap, gnat], wander: 1, sight: 3, range: 4, freeze_ticks: 0, persistent: true}

patches:
  - {texture: path, from: [-24, 0.4, -6], to: [10, 0.4, -6], width: 1.4}
  - {texture: path, from: [10, 0.4, -6], to: [30, 0.4, -7], width: 1.4}
  - {texture: path, from: [30, 0.4, -7], to: [56, 0.4, -6.4], width: 1.4}
  - {texture: path, from: [56, 0.4, -6.4], to: [96, 0.4, -6], width: 1.4}

scenery:
  # The west quay.
  - {look: jetty_post, at: [-0.3, 0.8, 3.1]}
  - {look: jetty_post, at: [-0.3, 0.4, -3.7]}
  - {look: barrel, at: [-5, 0.8, 2.9]}
  - {look: crate, at: [-6.5, 0.8, 3]}
  - {look: lamp, at: [-2.6, 0.8, 3.2]}
  - {look: willow, at: [-8, 2.2, 5.8]}
  - {look: birch, at: [3, 2.2, 6]}
  - {look: pine, at: [-2, 4.6, 11]}
  - {look: bush, at: [6.5, 2.2, 5]}
  # The nets, and what they were knitted from.
  - {look: wool_ball, at: [8, 2.2, 4.5]}
  - {look: wool_scrap, at: [8.4, 0.4, -4.4]}
  - {look: wool_ball, at: [50, 2.2, 4.5], flip: true}
  - {look: wool_scrap, at: [50.3, 0.4, -4.8]}
  # The cove.
  - {look: willow, at: [16, 2.2, 9.6], flip: true}
  - {look: bulrush, at: [13.9, 0, 7]}
  - {look: lily_pad, at: [16, 0.02, 6.3], pose: flat}
  - {look: fern, at: [11.5, 2.2, 4.6]}
  - {look: fern, at: [20.5, 2.2, 4.6], flip: true}
  # The keeper's quay.
  - {look: cottage_teapot, at: [29, 2.2, 11.5]}
  - {look: blossom_tree, at: [36, 2.2, 12]}
  - {look: buoy, at: [24.2, 0, 2.4], scale: 0.6}
  - {look: buoy, at: [29.8, 0, 2.4], scale: 0.6}
  - {look: jetty_post, at: [24.4, 0.8, 3.7], scale: 0.7}
  - {look: jetty_post, at: [26.4, 0.8, 3.7], scale: 0.7}
  - {look: jetty_post, at: [28.4, 0.8, 3.7], scale: 0.7}
  - {look: jetty_post, at: [30.4, 0.8, 3.7], scale: 0.7}
  - {look: barrel, at: [25, 0.8, 8.4]}
  - {look: lamp, at: [33, 0.8, 8.6]}
  - {look: lily, at: [36, 0, 4]}
  - {look: lily, at: [38.5, 0, 3.8], flip: true}
  - {look: bulrush, at: [41.2, 0, 8.2]}
  # The race and the sluice.
  - {look: birch, at: [46, 2.2, 6]}
  - {look: bush, at: [54, 2.2, 5.2]}
  - {look: willow, at: [59.5, 2.2, 6.8]}
  - {look: tree, at: [54, 4.4, 11]}
  - {look: mill_wheel, at: [66.8, 0, 3.4]}
  # The east quay.
  - {look: jetty_post, at: [71.3, 0.8, 3.1]}
  - {look: jetty_post, at: [71.3, 0.4, -3.7]}
  - {look: lamp, at: [74, 0.8, 3.2]}
  - {look: blossom_tree, at: [77, 2.2, 6]}
  - {look: tulip, at: [72, 2.2, 4.6]}
  - {look: tulip, at: [81, 2.2, 4.6], flip: true}
  - {look: wool_scrap, at: [80, 0.8, -2.4]}
  # The near bank.
  - {look: fern, at: [-6, 0.4, -4.8]}
  - {look: reeds, at: [3.5, 0.4, -4.6]}
  - {look: log, at: [13, 0.4, -7.8]}
  - {look: reeds, at: [20, 0.4, -5]}
  - {look: clover, at: [26, 0.4, -5.4]}
  - {look: reeds, at: [34, 0.4, -5.4], flip: true}
  - {look: boulder, at: [40, 0.4, -5.2], scale: 0.6}
  - {look: daisy, at: [46, 0.4, -5], scale: 0.7}
  - {look: reeds, at: [60, 0.4, -4.8]}
  - {look: fern, at: [68, 0.4, -4.8], flip: true}
  - {look: daisy, at: [77, 0.4, -4.8], scale: 0.7}
