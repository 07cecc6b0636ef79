format: 1
title: The Dripping Hall
theme: frost_cave
music: cave
spawn: [2, 0, 0]
camera_pitch: 23
camera_distance: 19
camera_min: [-7, -6, -20]
camera_max: [67, 30, 20]
help: {run: DripsHelp}

expect:
  - name: through the hall
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, slash, halt, freeze]
    set: [met_nim, rise_nim_awake]
    to: east
    needs: [freeze]
    no_soft_lock: true
    seconds: 180
  - name: the plate takes a cube and the horn
    at: [36, 2, 0]
    party: [bee, beetle, moth]
    abilities: [help, toss, slash, halt, freeze]
    set: [met_nim, rise_nim_awake, drips_seen, drips_pool_set]
    to: east
    needs: [freeze, slash]
    seconds: 180
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, slash, halt, freeze]
    set: [drips_seen, drips_pool_set, drips_gate_open]
    to: west

solids:
  # The porch, the near shore, the pool's bed and the hall.
  - {outline: [[-12, -6], [-2, -5], [4, -6], [9, -5], [13, -5.6], [13, 8], [-12, 8]], heights: [-6, 0]}
  - {outline: [[13, -4.6], [17, -5.6], [24.5, -5], [24.5, 8], [13, 8]], heights: [-6, 2]}
  - {min: [24.5, -6, -18], max: [31, -1, 10]}
  - {outline: [[31, -5], [36, -6], [44, -5.2], [52, -6], [58, -5], [74, -6], [74, 8], [31, 8]], heights: [-6, 2]}

  # The gallery: a step, a place to stand beside the geyser, and a shelf with the plate.
  - {min: [38.5, 2, 3], max: [40.5, 3, 5]}
  - {min: [40.5, 2, 3], max: [44, 4, 5]}
  - {min: [46, 2, 3], max: [48.4, 4, 5], side: ice_wall}
  - {min: [48.4, 2, 3], max: [53, 4.8, 5], top: snow, side: ice_wall}
  - {min: [38.5, 2, 5], max: [53, 5.8, 7], top: snow}
  - {min: [53, 2, 1], max: [54.4, 6, 7], top: snow, side: ice_wall}
  - {min: [53, 2, -5], max: [54.4, 3.2, -2.5], top: snow, side: ice_wall}

  # Only for the eye: the walls behind, and ledges in front.
  - {outline: [[-14, 3], [-3, 4.5], [-1, 6.4], [6, 7], [12, 6.2], [16, 7], [16, 13], [-14, 13]], heights: [0, 3.4], round: 1.5, top: moss}
  - {outline: [[13, 7.6], [19, 6.4], [24, 7], [26, 9.4], [30, 9.4], [32, 7], [38, 6.4], [38, 13], [13, 13]], heights: [-2, 4.6], round: 1.5, top: snow, side: ice_wall}
  - {outline: [[37, 6], [56, 6], [60, 7], [64, 5], [76, 4], [76, 12], [37, 12]], heights: [0, 5.6], round: 1, top: snow}
  - {min: [-14, -6, -18], max: [14, -1.4, -4], top: moss}
  - {min: [14, -6, -18], max: [24.5, 0.6, -4], top: snow}
  - {min: [31, -6, -18], max: [76, 0.6, -4], top: snow}

  # Bounds: front, back, the two ends, behind the gallery, and over the gate.
  - {min: [-3, -6, -5.5], max: [63, 30, -4.5], hidden: true}
  - {min: [-3, -6, 6], max: [63, 30, 7], hidden: true}
  - {min: [-3, -6, -5], max: [-2, 30, 7], hidden: true}
  - {min: [62, -6, -5], max: [63, 30, 7], hidden: true}
  - {min: [53, 2, -5], max: [54.4, 30, -2.5], hidden: true}
  - {min: [53, 2, 1], max: [54.4, 30, 7], hidden: true}
  - {min: [38.5, 5.8, 5], max: [53, 30, 7], hidden: true}
  - {min: [53.4, 5, -2.5], max: [54, 30, 1], hidden: true}

patches:
  - {texture: moss, from: [-6, 0, 0], to: [2, 0, 1], width: 6}
  - {texture: moss, from: [2, 0, 3], to: [6, 0, 4.6], width: 2.6}
  - {texture: snow, from: [15, 2, 4.6], to: [22, 2, 5], width: 2.6}
  - {texture: snow, from: [16, 2, -3.4], to: [19, 2, -3.8], width: 1.6}
  - {texture: snow, from: [32.8, 2, 5], to: [36.6, 2, 4.8], width: 2.4}
  - {texture: snow, from: [56.4, 2, 4], to: [66, 2, 2], width: 3.6}

scenery:
  # The porch, where the daylight ends
  - {look: boulder, at: [-6, 0, 2.4]}
  - {look: fern, at: [-8, 3.4, 6], scale: 1.2}
  - {look: mushroom, at: [-3.4, 3.4, 7.4]}
  - {look: light_shaft, at: [2, 0, 3]}
  - {look: light_shaft, at: [5, 0, 5.4], scale: 0.9}
  - {look: roots, at: [0, 10, 5.6], scale: 2, pose: hanging}
  - {look: roots, at: [7.4, 10.4, 6], scale: 1.9, pose: hanging, flip: true}
  - {look: fern, at: [-1, 0, 4]}
  - {look: fern, at: [4.6, 0, 5.6], scale: 0.9, flip: true}
  - {look: frozen_fern, at: [8.6, 0, 5.4]}
  - {look: glow_shroom, at: [11, 0, 5.2], scale: 0.8}
  - {look: stalactite, at: [12, 12, 1.1], scale: 2.2, pose: hanging}
  - {look: glow_shroom, at: [2, 3.4, 8.4]}
  - {look: stalagmite, at: [9, 3.4, 9]}
  - {look: fern, at: [3, -1.4, -7.4]}
  - {look: glow_shroom, at: [9, -1.4, -7], scale: 0.7}
  - {look: wool_scrap, at: [6.6, 0, 2.8]}
  # The pool
  - {look: frozen_fall, at: [28, 1.1, 8.8], scale: 1.25}
  - {look: ice_pillar, at: [21, 2, 6], scale: 1.1}
  - {look: ice_pillar, at: [34, 2, 6.2], flip: true}
  - {look: ice_crystal, at: [16, 2, 5.2]}
  - {look: lantern, at: [23.4, 2, 3.6]}
  - {look: frozen_fern, at: [18.4, 2, 5.4], scale: 0.8}
  - {look: glow_shroom, at: [32, 2, 4.6], scale: 0.8}
  - {look: icicles, at: [15.6, 4.55, 6.9], scale: 0.7, pose: hanging}
  - {look: icicles, at: [23.4, 4.55, 6.7], scale: 0.7, pose: hanging, flip: true}
  - {look: icicles, at: [36.4, 4.55, 6.3], scale: 0.7, pose: hanging}
  - {look: stalagmite, at: [17, 4.6, 9.4]}
  - {look: ice_crystal, at: [36, 4.6, 9]}
  - {look: ice_crystal, at: [21, 0.6, -7], scale: 0.7}
  - {look: stalagmite, at: [33, 0.6, -7.6], scale: 0.7}
  - {look: wool_scrap, at: [32.6, 2, -2.6]}
  # The gallery
  - {look: stalactite, at: [45, 14.8, -0.9], scale: 2.1, pose: hanging}
  - {look: lantern, at: [41.4, 5.8, 5.6], scale: 0.9}
  - {look: icicles, at: [50.8, 4.75, 2.9], scale: 0.7, pose: hanging}
  - {look: frozen_fern, at: [51, 4.8, 4.2], scale: 0.8}
  - {look: ice_crystal, at: [40, 5.6, 8], scale: 1.2}
  - {look: glow_shroom, at: [47, 5.6, 7.6]}
  - {look: stalagmite, at: [54, 5.6, 8.6]}
  - {look: crystal, at: [51, 5.6, 7.4]}
  - {look: stalagmite, at: [66, 2, 3], scale: 1.2}
  - {look: ice_crystal, at: [69, 5.6, 6.4], scale: 1.3}
  - {look: frozen_fern, at: [62, 5.6, 8]}
  - {look: ice_pillar, at: [58.6, 2, 6]}
  - {look: glow_shroom, at: [61, 2, 4.4]}
  - {look: wool_scrap, at: [57.4, 2, 1.8]}
  - {look: wool_scrap, at: [59.6, 2, -2.8], flip: true}
  - {look: frozen_fern, at: [39, 0.6, -7.2]}
  - {look: ice_crystal, at: [48, 0.6, -7.2], scale: 0.7}
  - {look: stalagmite, at: [57, 0.6, -7.4], scale: 0.7}

objects:
  - {type: door, name: west, at: [-1.5, 0, 0.75], size: [1, 8, 10.5], to: rise, entrance: east, arrival: [1.5, 0, 0]}
  - {type: door, name: east, at: [61.5, 2, 0.75], size: [1, 8, 10.5], to: rink, entrance: west, arrival: [58.8, 2, -1.5]}

  # 1. A frozen drip is a step. A limit on each open side keeps the cube from being carried off.
  - {type: trigger, name: lesson, at: [6, 0, 0.75], size: [1, 8, 10.5], when: not drips_seen, steps: {run: DripsLesson}}
  - {type: droplet, name: step_drip, at: [12, 0, 1], size: [1.4, 5.4, 1.4], ticks: 40, cube: [1.8, 1, 1.8], when: not drips_pool_set}
  - {type: push_rock, name: step_cube, at: [12, 0, 1], size: [1.8, 1, 1.8], mode: ice, push: 0, when: drips_pool_set}
  - {type: ice_zone, name: puddle, at: [12, 0, 1], size: [2, 2, 2]}
  - {type: rock_limit, name: step_west, at: [10, 0, 1], size: [1, 6, 5]}
  - {type: rock_limit, name: step_front, at: [12, 0, -1], size: [3, 6, 1]}
  - {type: rock_limit, name: step_back, at: [12, 0, 3], size: [3, 6, 1]}

  # 2. A frozen geyser is a stepping stone, from either shore.
  - {type: water, name: pool, at: [27.75, -1, -4], size: [6.5, 2.2, 28], warm: true}
  - {type: geyser, name: pool_geyser, at: [27.6, -1, 0.5], size: [3, 3.7, 3], ticks: 240, when: not drips_pool_set}
  # After the first crossing, Nim freezes it for good, and the step too.
  - {type: trigger, name: landfall, at: [32.5, 2, 0.75], size: [1, 8, 10.5], when: not drips_pool_set, steps: {run: DripsCrossed}}
  - {type: ice_zone, name: pool_ice, at: [27.6, -1, 0.5], size: [3, 3, 3], when: drips_pool_set}
  - {type: push_rock, name: pool_pillar, at: [27.6, -1, 0.5], size: [3, 3.7, 3], mode: ice, push: 0, when: drips_pool_set}
  - {type: respawn, name: near_shore, at: [19, 2, 0.75], size: [4, 2, 10.5], point: [20, 2, 0.5]}
  - {type: respawn, name: far_shore, at: [34, 2, 0.75], size: [4, 2, 10.5], point: [33, 2, 0.5]}

  # 3. This geyser is too hot to stay frozen: slide a cube into it, and it is a lift. A knock from the
  # gallery puts the cube on the plate. The limits shatter a cube that strays, and there is always another drip.
  - {type: droplet, name: hall_drip, at: [45, 2, -1], size: [1.4, 6.5, 1.4], ticks: 50, when: not drips_gate_open}
  - {type: push_rock, name: delivered, at: [47.2, 4, 4], size: [1.5, 1.5, 1.5], mode: ice, push: 0, when: drips_gate_open}
  - {type: ice_zone, name: runnel, at: [45, 2, 1.5], size: [2, 4, 7]}
  - {type: geyser, name: lift_geyser, at: [45, 2, 4], size: [2, 2.1, 2], ticks: 30}
  - {type: ice_zone, name: shelf, at: [47.2, 4, 4], size: [2.4, 3, 2]}
  - {type: plate, name: plate, at: [47.3, 4, 4], size: [1.8, 0.2, 1.8]}
  - {type: rock_limit, name: runnel_west, at: [43.5, 2, 0], size: [1, 1.9, 6]}
  - {type: rock_limit, name: runnel_east, at: [49.5, 2, 0], size: [7, 1.9, 5.6]}
  - {type: rock_limit, name: runnel_front, at: [45, 2, -2.8], size: [4, 1.9, 1]}
  - {type: rock_limit, name: gallery_west, at: [42.4, 4, 4], size: [3, 3, 2]}
  - type: gate
    name: gate
    at: [53.7, 2, -0.75]
    size: [0.6, 3, 3.5]
    opens_with: drips_gate_open or plate
    on_active: {if: not drips_gate_open, then: {run: DripsOpened}}

  - {type: enemy, name: lodgers, look: pillbug, at: [57.4, 2, 3.6], wander: 1, sight: 3, range: 4, battle: [pillbug, puffcap], freeze_ticks: 0, persistent: true}
  - {type: item, name: honey, item: honey, at: [55.4, 2, 5.2]} # tucked behind the gatepost
