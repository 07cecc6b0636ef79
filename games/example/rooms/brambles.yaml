format: 1
title: Bramble Gap
theme: grotto
music: cave
spawn: [-5, 0, 0]
camera_pitch: 24
camera_distance: 17
camera_min: [-12, -4, -12]
camera_max: [63, 12, 16]
help: {run: Hint}

expect:
  - name: out to the daylight
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash, horn_dash, dig]
    to: east
    no_soft_lock: true
  - name: even with the wicket open
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash, horn_dash, dig]
    set: [brambles_gate_open]
    to: east
    needs: [shield, dig]
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash, horn_dash, dig, shield]
    set: [brambles_over_shelf, brambles_gate_open]
    to: west

objects:
  - {type: door, name: west, at: [-9, 0, 0], size: [1, 8, 4], to: deeps, entrance: east, arrival: [-6.5, 0, 0]}
  - {type: door, name: east, at: [61, 0.8, 0], size: [1, 8, 4], to: shore, entrance: west, arrival: [58.5, 0.8, 0]}

  # The first bed is only there to be crossed.
  - {type: trigger, name: lesson, at: [-1.5, 0, 0], size: [1, 20, 8], persistent: true,
     when: not ability(shield), steps: {run: Lesson}}
  - {type: respawn, name: porch, at: [-1, 0, 0], size: [4, 3, 8], point: [-1, 0, 0]}
  - {type: spikes, name: first_bed, at: [5, 0, 0], size: [6, 0.5, 8]}

  # The second grows on a shelf. The shield cannot jump, but it can fall: climb the steps, raise it, and roll off.
  - {type: respawn, name: hollow, at: [10.5, 0, 0], size: [4, 3, 8], point: [10.5, 0, -1]}
  - {type: spikes, name: high_bed, at: [20.3, 0.8, 0], size: [6.4, 0.5, 8]}
  - {type: respawn, name: glade, at: [28, 0.8, 0], size: [8, 3, 8], point: [25.5, 0.8, 0]}
  - {type: trigger, name: glade_reached, at: [25, 0.8, 0], size: [1, 20, 8], persistent: true,
     when: not brambles_over_shelf, steps: {run: Glade}}

  # The latch is on the near side of the fence, but there is no time to dig after striking it. Dig first, and strike it
  # back through the fence: Nim's freeze reaches, and leaves her in front for the thorns.
  - {type: switch, name: latch, at: [33.9, 0.8, -1], mode: timed, ticks: 310, when: not brambles_gate_open}
  - {type: dig_wall, name: fence, at: [35, 0.8, -0.8], size: [0.6, 2.6, 10.4]}
  - {type: respawn, name: verge, at: [37, 0.8, 0], size: [2, 3, 8], point: [36.6, 0.8, 0]}
  - {type: spikes, name: last_bed, at: [41.8, 0.8, 0], size: [6.6, 0.5, 8]}
  - {type: gate, name: wicket, at: [46.5, 0.8, -0.6], size: [0.6, 3, 9.4], opens_with: latch or brambles_gate_open}
  - {type: camera_zone, name: wicket_view, at: [39, 0, 0], size: [15, 8, 8], pitch: 28, distance: 21}
  - {type: trigger, name: outside, at: [48.5, 0.8, 0], size: [1, 20, 8], persistent: true,
     when: not brambles_gate_open, steps: {run: Daylight}}
  - {type: respawn, name: lawn, at: [50, 0.8, 0], size: [4, 3, 8], point: [49.5, 0.8, 0]}

  # Outside. The secret is a nook behind more thorns, with something buried in it.
  - type: enemy
    name: lurker
    look: puffcap
    at: [54, 0.8, -2.6]
    wander: 1
    sight: 4
    range: 4
    freeze_ticks: 0
    battle: [puffcap, puffcap]
    persistent: true
  - {type: spikes, name: nook_bed, at: [52.5, 0.8, 6.2], size: [3.6, 0.5, 4.4]}
  - {type: dig_spot, name: nook, at: [52.5, 0.8, 9.7], size: [2.4, 1, 2], persistent: true, on_active: {run: Nook}}

solids:
  - {min: [-18, -4, -4], max: [17, 0, 8], color: "#a8c4e0"}
  - {min: [17, -4, -4], max: [47, 0.8, 8]}
  - {min: [47, -4, -4], max: [70, 0.8, 14], top: grass, side: earth}
  # The steps.
  - {min: [11, 0, 1.4], max: [13.5, 0.9, 4], top: planks, side: wood}
  - {min: [13.5, 0, 1], max: [17, 1.8, 4], top: planks, side: wood}
  # The near bank, and the meltwater below it.
  - {outline: [[-18, -4], [17, -4], [17, -5.4], [11, -6.4], [5, -4.9], [-1, -6.2], [-7, -5], [-18, -6]], heights: [-4, 0],
     round: 1, color: "#a8c4e0"}
  - {outline: [[17, -4], [47, -4], [47, -5.6], [41, -5], [35, -6.2], [29, -5], [23, -6.4], [17, -5.2]], heights: [-4, 0.8],
     round: 1}
  - {outline: [[47, -4], [70, -4], [70, -6], [60, -5.2], [53, -6.8], [47, -5.2]], heights: [-4, 0.8], round: 1, top: grass,
     side: earth}
  - {min: [-22, -4, -20], max: [74, -1.4, -4], top: water, color: "#8fd8c0"}
  # The cave's wall sinks as it nears the daylight.
  - {outline: [[-18, 3], [-8, 4], [-4, 5.6], [1, 4.2], [8, 4.4], [11, 4], [18, 4], [19, 11], [-18, 11]], heights: [0, 3.4],
     round: 1.2, side: cave, color: "#b8d0e0"}
  - {outline: [[17, 4.2], [24, 4.2], [27, 7], [32, 6.6], [34.6, 4], [41, 4.6], [47.4, 4], [48, 11], [17, 11]],
     heights: [0, 2.9], round: 1.2}
  - {outline: [[-18, 6], [-6, 8], [3, 6.6], [12, 8], [14, 12], [-18, 12]], heights: [3.4, 5], round: 2, side: cave, color: "#98b4d0"}
  - {outline: [[47, 4], [50.7, 4], [50.7, 11], [54.3, 11], [54.3, 4], [60, 4.8], [70, 4], [70, 14], [47, 14]],
     heights: [0.8, 1.7], round: 0.6, top: grass, side: earth}
  - {outline: [[-18, 2], [-8.4, 2], [-7, 6], [-18, 6]], heights: [0, 4], round: 1, top: cave_floor, side: cave}
  - {outline: [[-18, -2], [-8.4, -2], [-7.6, -4.8], [-18, -4.8]], heights: [0, 1.4], round: 1, top: cave_floor, side: cave}
  - {min: [60.4, 0.8, 2], max: [70, 2.4, 4.4], top: hedge, side: hedge}
  - {min: [60.4, 0.8, -4.4], max: [70, 2.2, -2], top: hedge, side: hedge}
  # Bounds.
  - {min: [-11, -4, -5], max: [63, 20, -4], hidden: true}
  - {min: [-11, 0, 4], max: [50.7, 20, 12], hidden: true}
  - {min: [50.7, 0, 11], max: [54.3, 20, 12], hidden: true}
  - {min: [54.3, 0, 4], max: [63, 20, 12], hidden: true}
  - {min: [-11, 0, -4], max: [-10, 20, 4], hidden: true}
  - {min: [62, 0, -4], max: [63, 20, 4], hidden: true}

patches:
  - {texture: cave_floor, from: [-17, 0, 0], to: [-4, 0, 0.4], width: 4}
  - {texture: cave_floor, from: [-4, 0, 0.4], to: [0.6, 0, -0.4], width: 2.4}
  - {texture: path, from: [9.4, 0, -0.6], to: [10.2, 0, 2.2], width: 1.8}
  - {texture: path, from: [25, 0.8, 0.6], to: [31, 0.8, -0.2], width: 2}
  - {texture: soil, from: [32.4, 0.8, 0], to: [36.6, 0.8, 0], width: 3.4}
  - {texture: path, from: [48, 0.8, 0], to: [55, 0.8, 0.8], width: 2.2}
  - {texture: path, from: [55, 0.8, 0.8], to: [69, 0.8, 0], width: 2.2}

scenery:
  # Still underground.
  - {look: stalagmite, at: [-9.6, 4, 3.7]}
  - {look: glow_shroom, at: [-5.6, 0, 4.4]}
  - {look: fern, at: [-3.4, 0, 4.6]}
  - {look: roots, at: [-4, 3.4, 4.9]}
  - {look: glow_shroom, at: [-1, 3.4, 6], scale: 1.1, flip: true}
  - {look: glow_shroom, at: [-6, 0, -4.7], scale: 0.6}
  - {look: fern, at: [-1, 0, -5.2], scale: 0.7}
  # The first bed.
  - {look: bramble, at: [2.8, 0, 4]}
  - {look: bramble, at: [5.2, 0, 4.1], scale: 1.3, flip: true}
  - {look: bramble, at: [7.4, 0, 4]}
  - {look: bramble, at: [4, 3.4, 5.2], scale: 1.1}
  - {look: roots, at: [1.4, 3.4, 4], scale: 0.9}
  - {look: roots, at: [9, 3.4, 4], flip: true}
  - {look: bramble, at: [3.4, 0, -4.6], scale: 0.7}
  - {look: bramble, at: [6.6, 0, -4.6], scale: 0.7, flip: true}
  - {look: wool_scrap, at: [5.4, 0.5, 1]}
  - {look: light_shaft, at: [11.4, 0, 2]}
  # The shelf.
  - {look: fern, at: [12, 3.4, 5]}
  - {look: fern, at: [15.4, 1.8, 3.8], scale: 0.7, flip: true}
  - {look: bramble, at: [18.6, 0.8, 3.9], scale: 1.2}
  - {look: bramble, at: [22, 0.8, 3.9], flip: true}
  - {look: bramble, at: [20.4, 2.9, 5.4], scale: 1.3}
  - {look: bramble, at: [18.8, 0.8, -4.6], scale: 0.7}
  - {look: bramble, at: [22, 0.8, -4.8], scale: 0.7, flip: true}
  - {look: wool_scrap, at: [20, 1.3, -1.4], flip: true}
  - {look: fern, at: [12, 0, -5.4], scale: 0.7, flip: true}
  - {look: lily_pad, at: [6, -1.35, -7.6], pose: flat}
  - {look: lily_pad, at: [28, -1.35, -7.6], pose: flat}
  # A tree has found the hole in the roof.
  - {look: blossom_tree, at: [29.4, 0.8, 5.4], scale: 1.3}
  - {look: light_shaft, at: [28.2, 0.8, 3.4], scale: 1.2}
  - {look: light_shaft, at: [31, 0.8, 4.4]}
  - {look: fern, at: [26, 0.8, 4.4]}
  - {look: daisy, at: [27.6, 0.8, 4.2], scale: 0.8}
  - {look: tulip, at: [31.4, 0.8, 4.2], scale: 0.8}
  - {look: log, at: [32.6, 0.8, 4.8], scale: 0.8}
  - {look: wool_scrap, at: [28.6, 0.8, 2.8]}
  - {look: clover, at: [26, 0.8, -4.8]}
  - {look: fern, at: [33, 0.8, -5], scale: 0.7}
  - {look: fern, at: [25, 2.9, 6.4], flip: true}
  # The last bed.
  - {look: bramble, at: [39.4, 0.8, 4.1]}
  - {look: bramble, at: [42, 0.8, 4.2], scale: 1.3, flip: true}
  - {look: bramble, at: [44.4, 0.8, 4]}
  - {look: bramble, at: [40, 0.8, -4.6], scale: 0.7}
  - {look: bramble, at: [43.6, 0.8, -4.6], scale: 0.7, flip: true}
  - {look: fern, at: [37, 2.9, 5.4]}
  - {look: bush, at: [43, 2.9, 6]}
  - {look: birch, at: [39.6, 2.9, 7.4]}
  - {look: light_shaft, at: [45, 0.8, 2.6], scale: 1.2}
  - {look: wool_scrap, at: [41, 1.3, 1.6]}
  - {look: wool_scrap, at: [43.4, 1.3, -2], flip: true}
  # Spring.
  - {look: birch, at: [49, 1.7, 6]}
  - {look: blossom_tree, at: [57.4, 1.7, 6.8], scale: 1.1}
  - {look: birch, at: [61.4, 1.7, 7.6], flip: true}
  - {look: bush, at: [55.6, 1.7, 10]}
  - {look: tulip, at: [49.2, 0.8, 3.6], scale: 0.8}
  - {look: daisy, at: [55.4, 0.8, 3.7], scale: 0.8}
  - {look: dandelion, at: [59, 0.8, 3.9], scale: 0.8}
  - {look: daisy, at: [50, 0.8, -5], scale: 0.7}
  - {look: tulip, at: [54, 0.8, -5.6], scale: 0.7}
  - {look: clover, at: [58.4, 0.8, -4.7]}
  - {look: light_shaft, at: [51, 0.8, 1.6], scale: 1.3}
  - {look: light_shaft, at: [55, 0.8, 3], scale: 1.3}
  - {look: light_shaft, at: [59.6, 0.8, 2], scale: 1.3}
  - {look: wool_ball, at: [57.4, 0.8, 2.6]}
  - {look: wool_scrap, at: [60, 0.8, 1.4]}
