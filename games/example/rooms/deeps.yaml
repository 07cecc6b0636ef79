format: 1
title: The Deeps
theme: mine
music: cave
spawn: [-5, 0, 0]
camera_pitch: 24
camera_distance: 17
camera_min: [-10.5, -4, -12]
camera_max: [68, 12, 16]
help: {run: Hint}

expect:
  - name: through the mine
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash]
    to: east
    no_soft_lock: true
  - name: only a dash beats the air door
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash]
    to: deeps_door_wedged
    needs: [dash]
    seconds: 400
  - name: beyond the air door
    at: [23, 0, 0]
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash]
    set: [deeps_door_wedged]
    to: east
    needs: [horn_dash, dig]
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash, horn_dash, dig]
    set: [deeps_door_wedged, deeps_unlocked]
    to: west

place:
  - {prefab: pit_prop, name: prop_1, at: [3, 0, 4]}
  - {prefab: pit_prop, name: prop_2, at: [10, 0, 4.2]}
  - {prefab: pit_prop, name: prop_3, at: [16, 0, 4]}
  - {prefab: pit_prop, name: prop_4, at: [38, 0, 6.2]}
  - {prefab: pit_prop, name: prop_5, at: [49.5, 0, 5.2]}

objects:
  - {type: door, name: west, at: [-9, 0, 0], size: [1, 8, 4], to: rink, entrance: east, arrival: [-6.5, 0, 0]}
  - {type: door, name: east, at: [65, 0, 0], size: [1, 8, 4], to: brambles, entrance: west, arrival: [62.5, 0, 0]}

  # The air door. Opening it lets the draught through, which takes far more off a walk than off a dash. The signal
  # stands in a niche, so that the boomerang cannot strike it from the door.
  - type: switch
    name: signal
    at: [3, 0, 5]
    mode: timed
    ticks: 280
    when: not deeps_door_wedged
    on_active: {if: not deeps_door_seen, then: {run: Signal}}
  - {type: gate, name: air_door, at: [19.5, 0, -0.4], size: [0.6, 3.4, 9.2], opens_with: signal or deeps_door_wedged}
  - type: wind
    name: draught
    at: [12.8, 0, 0]
    size: [13.6, 6, 8]
    direction: [-1, 0, 0]
    strength: 18
    while: signal and not deeps_door_wedged
  - {type: camera_zone, name: gallery_view, at: [9, -1, 0], size: [20, 8, 12], distance: 27}
  - {type: trigger, name: through, at: [21.5, 0, 0], size: [1, 20, 8], persistent: true,
     when: not deeps_door_wedged, steps: {run: Through}}
  - type: npc
    name: notice
    title: Notice
    look: signpost
    at: [-0.5, 0, 3.2]
    inspect: true
    say: {run: Notice}
    help: A safety notice. It has been blown over a good many times.

  # The rockfall, with the miner behind it.
  - {type: trigger, name: knocking, at: [26, 0, 0], size: [1, 20, 8], persistent: true,
     when: not ability(horn_dash), steps: {run: Knocking}}
  - {type: breakable_rock, name: rockfall, at: [31, 0, 0], size: [2.4, 3, 4], persistent: true, when: not ability(dig)}
  - {type: trigger, name: rescue, at: [33.5, 0, 0], size: [1, 20, 8], persistent: true,
     when: not ability(dig), steps: {run: Rescue}}
  - type: npc
    name: miner
    title: Mr Grist
    look: mole_cricket
    at: [37.2, 0, 1]
    say: {run: Miner}
    help: Mr Grist, a mole cricket. He digs for a living, and for a rest.
  - {type: save_point, name: camp_save, at: [41, 0, 2.6]}

  # The yard. The mark in plain view is the miner's lunch money; the key's is under the cracked rock.
  - {type: dig_wall, name: fence, at: [44, 0, -0.5], size: [0.6, 2.6, 9.6]}
  - {type: dig_spot, name: lunch_spot, at: [48, 0, -1.5], persistent: true, on_active: {run: Lunch}}
  - {type: breakable_rock, name: paperweight, at: [53, 0, 2.2], size: [2.6, 2.4, 2.6], persistent: true}
  - {type: dig_spot, name: key_spot, at: [53, 0, 2.2], size: [2, 1, 2], persistent: true, on_active: {run: Key}}
  - {type: trigger, name: lock, at: [58, 0, 0], size: [1, 3, 4], when: item(cave_key), steps: {run: Unlock}, persistent: true}
  - type: npc
    name: gate_notice
    title: Notice
    look: signpost
    at: [57.2, 0, 3]
    inspect: true
    say: {run: Locked}
    help: It's in the miner's writing. He presses very hard.
  - {type: gate, name: pit_gate, at: [59, 0, 0], size: [0.6, 3, 4], opens_with: deeps_unlocked}
  - type: enemy
    name: squatter
    look: puffcap
    at: [55, 0, -2.6]
    wander: 1
    sight: 4
    range: 5
    freeze_ticks: 0
    battle: [pillbug, puffcap]
    persistent: true

  # The secret: a cracked rock in the wall, passed before it can be broken.
  - {type: breakable_rock, name: pantry, at: [24, 0, 4.8], size: [3, 3, 1.6], persistent: true}
  - {type: item, name: rations, item: big_tart, at: [24, 0, 6.8]}

solids:
  # Only the camp and the yard are soft.
  - {min: [-18, -4, -4], max: [31, 0, 8], surface: no_dig, top: cave_floor}
  - {min: [31, -4, -4], max: [59, 0, 8], top: path}
  - {min: [59, -4, -4], max: [74, 0, 8], surface: no_dig, top: cave_floor}
  # The near edge, over the pit.
  - {outline: [[-18, -4], [31, -4], [31, -5.2], [25, -6.4], [19, -4.9], [12, -5.8], [5, -4.8], [-2, -6.4], [-8, -5], [-18, -6]],
     heights: [-9, 0], round: 1.2}
  - {outline: [[31, -4], [59, -4], [59, -5.4], [51, -6.4], [44, -5], [38, -6.6], [31, -5.4]], heights: [-9, 0], round: 1.2,
     top: path}
  - {outline: [[59, -4], [74, -4], [74, -6], [64, -6.6], [59, -5.4]], heights: [-9, 0], round: 1.2}
  # The rock face, with the signal's niche and the pantry cut into it.
  - outline: [[-18, 3], [-9, 4], [-5, 5.6], [-1, 4], [2, 4], [2, 5.7], [4, 5.7], [4, 4], [10, 4.5], [15, 4.2], [22.5, 4],
      [22.5, 7.9], [25.5, 7.9], [25.5, 4], [33, 4], [35, 6.4], [41, 6.6], [43.6, 4], [48, 5.4], [54, 5.6], [58, 4], [62, 5],
      [74, 3], [74, 12], [-18, 12]]
    heights: [0, 3]
    round: 0.5
  - {outline: [[-18, 6], [-7, 8], [0, 7], [8, 8.6], [13, 13], [-18, 13]], heights: [3, 4.8], round: 2}
  - {outline: [[26, 9], [31, 6], [36, 9], [46, 8], [50, 13], [24, 13]], heights: [3, 4.8], round: 2}
  # Cross walls.
  - {outline: [[29.9, 2], [32.1, 2], [32.6, 4.6], [29.4, 4.6]], heights: [0, 3.8], round: 0.3}
  - {outline: [[30, -2], [32, -2], [32, -4], [32.6, -5.8], [29.4, -5.8], [30, -4]], heights: [-9, 1.5], round: 0.3}
  - {outline: [[-18, 2], [-8.4, 2], [-7, 6], [-18, 6]], heights: [0, 3.6], round: 1}
  - {outline: [[-18, -2], [-8.4, -2], [-7.6, -4.8], [-18, -4.8]], heights: [0, 1.4], round: 1}
  - {outline: [[74, 2], [64.4, 2], [63.6, 6], [74, 6]], heights: [0, 3.6], round: 1, top: moss}
  - {outline: [[74, -2], [64.4, -2], [63.6, -4.8], [74, -4.8]], heights: [0, 1.4], round: 1, top: moss}
  - {min: [58.4, 0, 2], max: [59.6, 3.4, 4.4], top: stone, side: wall}
  - {min: [58.4, -9, -5.8], max: [59.6, 1.5, -2], top: stone, side: wall}
  # Bounds.
  - {min: [-11, -4, -5], max: [67, 20, -4], hidden: true}
  - {min: [-11, 0, 4], max: [2, 20, 9], hidden: true}
  - {min: [2, 0, 5.6], max: [4, 20, 9], hidden: true}
  - {min: [4, 0, 4], max: [22.5, 20, 9], hidden: true}
  - {min: [22.5, 0, 8], max: [25.5, 20, 9], hidden: true}
  - {min: [25.5, 0, 4], max: [67, 20, 9], hidden: true}
  - {min: [-11, 0, -4], max: [-10, 20, 4], hidden: true}
  - {min: [66, 0, -4], max: [67, 20, 4], hidden: true}
  - {min: [19.2, 3.4, -4], max: [19.8, 20, 4], hidden: true}
  - {min: [30, 0, -4], max: [32, 20, -2], hidden: true}
  - {min: [30, 0, 2], max: [32, 20, 4], hidden: true}
  - {min: [58.4, 0, -4], max: [59.6, 20, -2], hidden: true}
  - {min: [58.4, 0, 2], max: [59.6, 20, 4], hidden: true}

patches:
  - {texture: earth, from: [42, 0, -1.4], to: [48, 0, -1.5], width: 3}
  - {texture: earth, from: [48, 0, -1.5], to: [52.6, 0, 1.6], width: 3.6}
  - {texture: ice, from: [-14, 0, 0], to: [-6, 0, 1], width: 2.6}
  - {texture: planks, from: [3, 0, 0], to: [28, 0, 0], width: 2.6}
  - {texture: planks, from: [3, 0, 0], to: [3, 0, 4.4], width: 1.8}
  - {texture: rug, from: [36, 0, 3], to: [38.6, 0, 3], width: 3}
  - {texture: moss, from: [61.5, 0, 1.6], to: [72, 0, 0], width: 4}

scenery:
  # The last of the ice.
  - {look: ice_crystal, at: [-6.8, 0, 3.6], scale: 0.8}
  - {look: stalagmite, at: [-4.8, 0, 4.8]}
  - {look: glow_shroom, at: [-3.2, 0, 4.3], scale: 0.8}
  - {look: stalagmite, at: [-6, 3, 6.6]}
  - {look: ice_shards, at: [-3, 0, -4.8]}
  # The windy gallery.
  - {look: lantern, at: [6, 0, 3.8]}
  - {look: lantern, at: [13, 0, 3.9], flip: true}
  - {look: barrel, at: [9.4, 0, 4.1], scale: 0.9}
  - {look: crate, at: [16, 0, 3.9], scale: 0.9}
  - {look: wool_scrap, at: [18.2, 0, 3.2]}
  - {look: glow_shroom, at: [7, 3, 5.6]}
  - {look: stalagmite, at: [12, 3, 6.6], scale: 1.2}
  - {look: glow_shroom, at: [14.4, 3, 6], scale: 0.8, flip: true}
  - {look: crystal, at: [19, 3, 6]}
  - {look: glow_shroom, at: [1, 0, -4.7], scale: 0.6}
  - {look: stalagmite, at: [11, 0, -5], scale: 0.5}
  - {look: crystal, at: [17, 0, -4.5], scale: 0.6}
  # The rockfall.
  - {look: lantern, at: [27.4, 0, 3.6]}
  - {look: glow_shroom, at: [21.4, 0, 3.7], scale: 0.7}
  - {look: crystal, at: [24, 0, 7.6], scale: 0.8}
  - {look: stalagmite, at: [27.4, 3, 5.6]}
  - {look: crystal, at: [31, 3.8, 3.2], scale: 0.8}
  - {look: rubble, at: [29, 0, 2.4]}
  - {look: rubble, at: [28.8, 0, -2.6], flip: true}
  - {look: glow_shroom, at: [25, 0, -5.2], scale: 0.6, flip: true}
  # Mr Grist's camp.
  - {look: bed, at: [35.9, 0, 5.2], scale: 0.9}
  - {look: table, at: [39.6, 0, 4.8], scale: 0.9}
  - {look: shelf, at: [38, 0, 6], scale: 0.85}
  - {look: lantern, at: [42.2, 0, 4.4], flip: true}
  - {look: wool_ball, at: [34, 0, 3.4], scale: 0.6}
  - {look: glow_shroom, at: [40.6, 3, 7.4]}
  - {look: crate, at: [35, 0, -5], scale: 0.8}
  - {look: barrel, at: [36.4, 0, -5.3], scale: 0.7}
  # The yard.
  - {look: crate, at: [46, 0, 4.2]}
  - {look: barrel, at: [47.3, 0, 4.6]}
  - {look: lantern, at: [55.6, 0, 4.6]}
  - {look: wool_scrap, at: [50.4, 0, 3.4]}
  - {look: wool_scrap, at: [61, 0, -1.6], flip: true}
  - {look: glow_shroom, at: [53, 3, 6.6], scale: 1.3}
  - {look: glow_shroom, at: [55, 3, 6.4], scale: 0.8, flip: true}
  - {look: stalagmite, at: [46, 3, 6.2]}
  - {look: roots, at: [55, 3, 5.2], scale: 0.8}
  - {look: stalagmite, at: [51, 0, -5.2], scale: 0.5, flip: true}
  # Something is growing.
  - {look: roots, at: [62, 3, 4.7]}
  - {look: fern, at: [62.6, 0, 3.8], scale: 0.8}
  - {look: glow_shroom, at: [61, 0, 3.6], scale: 0.7}
  - {look: fern, at: [62, 0, -5], scale: 0.7, flip: true}
  - {look: bramble, at: [66, 3.6, 4]}
