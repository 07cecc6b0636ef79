format: 1
title: The Rink
theme: frost_cave
music: cave
spawn: [-8, 0, 0]
camera_pitch: 24
camera_distance: 17
camera_min: [-15, -4, -12]
camera_max: [59, 12, 16]
help: {run: Hint}

expect:
  - name: across both ponds
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze]
    to: east
    needs: [slash]
    no_soft_lock: true
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash]
    set: [rink_first_won, rink_second_won]
    to: west

place:
  - {prefab: pond, name: first, at: [0, 0, 0], with: {solved: rink_first_won}}
  - {prefab: pond_cube, name: cube, at: [1, 0, 0], with: {solved: rink_first_won}}
  - {prefab: pond, name: second, at: [20, 0, 0], with: {solved: rink_second_won}}
  - {prefab: pond_cube, name: hound, at: [21, 0, 0], with: {solved: rink_second_won}}
  - {prefab: pond_cube, name: hare, at: [27, 0, -2], with: {solved: rink_second_won}}

objects:
  - {type: door, name: west, at: [-12, 0, 0], size: [1, 8, 4], to: drips, entrance: east, arrival: [-9.5, 0, 0]}
  - type: door
    name: east
    at: [56, 0, 0]
    size: [1, 8, 4]
    to: deeps
    entrance: west
    arrival: [53.5, 0, 0]
    when: ability(dash)  # The next room counts on it.
  - {type: trigger, name: arrival, at: [-5, 0, 0], size: [1, 20, 12], persistent: true,
     when: not rink_seen, steps: {run: Arrival}}

  # The first pond. The reeds are a backstop first and in the way afterwards: right, up, right, cut them, down.
  - {type: grass, name: reeds, at: [7, -0.2, 0], size: [2, 1.8, 2], when: not rink_first_won}
  - {type: plate, name: first_plate, at: [7, -0.2, -2]}
  - {type: logic, name: first_won, at: [7, 0, -2], while: first_plate and not cube, on_active: {run: FirstWon}}
  - {type: gate, name: first_gate, at: [14, 0, 0], size: [0.6, 3, 4], opens_with: rink_first_won}
  # A cube that has won is swapped for one that cannot be pushed, which is still there on the next visit.
  - {type: push_rock, name: first_cup, at: [7, -0.2, -2], size: [2, 1.5, 2], mode: ice, push: 0, when: rink_first_won}

  # The second pond is leapfrog. A lap (right, up, left) parks one cube against the other. Then the backstop itself
  # goes down and takes the same lap, and stops a square sooner, on the plate.
  - {type: plate, name: second_plate, at: [25, -0.2, 0]}
  - type: logic
    name: second_won
    at: [25, 0, 0]
    while: second_plate and not hare and not hound
    on_active: {run: SecondWon}
  - {type: gate, name: second_gate, at: [34, 0, 0], size: [0.6, 3, 4], opens_with: rink_second_won}
  - {type: push_rock, name: second_cup, at: [25, -0.2, 0], size: [2, 1.5, 2], mode: ice, push: 0, when: rink_second_won}

  # The lesson, and a straight to try it on.
  - {type: trigger, name: lesson, at: [38.5, 0, 0], size: [1, 20, 12], persistent: true,
     when: not ability(dash), steps: {run: Lesson}}
  - type: npc
    name: coach
    title: Madame Glissade
    look: pond_skater
    at: [42, 0, 1]
    say: {run: Coach}
    help: Madame Glissade. She teaches skating. She is mostly leg.
  - type: enemy
    name: heckler
    look: pillbug
    at: [50, 0, -2.5]
    wander: 1.5
    range: 6
    freeze_ticks: 0
    battle: [pillbug, pillbug]
    persistent: true

  # The secret: the prize cupboard has grown over.
  - {type: grass, name: curtain, at: [47, 0, 6], size: [3, 2.2, 1]}
  - {type: item, name: prize, item: honey, at: [47, 0, 8.4]}

solids:
  # The floor between the ponds.
  - {min: [-20, -4, -5.5], max: [0, 0, 6], top: snow}
  - {min: [10, -4, -5.5], max: [20, 0, 6], top: snow}
  - {min: [30, -4, -5.5], max: [64, 0, 6], top: snow}
  - {min: [45.5, -4, 6], max: [48.5, 0, 9.5], top: snow}
  # Stones in the ponds' far corners.
  - {min: [0, -0.2, 1], max: [2, 0.9, 3], top: cave_floor}
  - {min: [8, -0.2, 1], max: [10, 0.9, 3], top: cave_floor}
  - {min: [28, -0.2, 1], max: [30, 0.9, 3], top: cave_floor}
  # The walls that hold the gates.
  - {min: [13.3, 0, 2], max: [14.7, 3.6, 6], top: snow, side: ice_wall}
  - {min: [13.3, -2, -7.8], max: [14.7, 1.4, -2], top: snow, side: ice_wall}
  - {min: [33.3, 0, 2], max: [34.7, 3.6, 6], top: snow, side: ice_wall}
  - {min: [33.3, -2, -7.4], max: [34.7, 1.4, -2], top: snow, side: ice_wall}
  # The near shore, over a lake of black ice.
  - outline: [[-20, -5.5], [64, -5.5], [64, -7], [55, -8], [49, -6.4], [42, -7.6], [35, -6.6], [28, -7.8], [21, -6.4],
      [14, -7.8], [7, -6.4], [0, -7.4], [-6, -6.3], [-12, -7.6], [-20, -6.6]]
    heights: [-4, 0]
    round: 1.2
    top: snow
    side: ice_wall
  - {min: [-24, -4, -20], max: [68, -1.8, -5.5], top: ice, color: "#6f86d0"}
  # The stands: two terraces of old ice, and the cave's ends.
  - {min: [-20, -4, 6], max: [45.5, 0, 10], top: snow}
  - {min: [48.5, -4, 6], max: [64, 0, 10], top: snow}
  - outline: [[-20, 5], [-11, 6], [-6, 7], [-1, 6.1], [11, 6.1], [15, 6], [19, 6.6], [22, 6.1], [31, 6.1], [35, 6],
      [39, 7.4], [43, 6], [45.5, 6], [45.5, 9.5], [48.5, 9.5], [48.5, 6], [53, 6.8], [57, 5.8], [64, 5], [64, 13], [-20, 13]]
    heights: [0, 1.5]
    round: 0.8
    top: snow
    side: ice_wall
  - {outline: [[-20, 7], [-12, 8], [-6, 10.5], [0, 9], [10, 9.6], [14, 7], [18, 9], [19, 14], [-20, 14]], heights: [1.5, 3.6],
     round: 1.5, top: snow, side: ice_wall, color: "#c8d4ff"}
  - {outline: [[31, 9], [34, 7], [38, 10], [44, 10.4], [51, 10], [57, 8], [64, 7], [64, 14], [30, 14]], heights: [1.5, 3.6],
     round: 1.5, top: snow, side: ice_wall, color: "#c8d4ff"}
  - {outline: [[-20, 2], [-11, 2], [-9.6, 7], [-20, 7]], heights: [0, 3], round: 1, top: snow, side: ice_wall}
  - {outline: [[-20, -2], [-11, -2], [-10, -6], [-20, -6]], heights: [0, 1.4], round: 1, top: snow, side: ice_wall}
  - {outline: [[64, 2], [55, 2], [54, 7], [64, 7]], heights: [0, 3], round: 1}
  - {outline: [[64, -2], [55, -2], [54, -6], [64, -6]], heights: [0, 1.4], round: 1}
  # Bounds.
  - {min: [13.3, 0, -5.5], max: [14.7, 20, -2], hidden: true}
  - {min: [13.3, 0, 2], max: [14.7, 20, 6], hidden: true}
  - {min: [13.3, 3, -2], max: [14.7, 20, 2], hidden: true}
  - {min: [33.3, 0, -5.5], max: [34.7, 20, -2], hidden: true}
  - {min: [33.3, 0, 2], max: [34.7, 20, 6], hidden: true}
  - {min: [33.3, 3, -2], max: [34.7, 20, 2], hidden: true}
  - {min: [-14, -4, -6.5], max: [58, 20, -5.5], hidden: true}
  - {min: [-14, 0, 6], max: [45.5, 20, 10], hidden: true}
  - {min: [45.5, 0, 9.5], max: [48.5, 20, 10], hidden: true}
  - {min: [48.5, 0, 6], max: [58, 20, 10], hidden: true}
  - {min: [-14, 0, -5.5], max: [-13, 20, 6], hidden: true}
  - {min: [57, 0, -5.5], max: [58, 20, 6], hidden: true}

patches:
  - {texture: ice, from: [37, 0, -0.6], to: [45, 0, -1], width: 3.4}
  - {texture: ice, from: [45, 0, -1], to: [54, 0, 0], width: 2.6}
  - {texture: cave_floor, from: [-18, 0, 0], to: [-7, 0, 0.4], width: 3}
  - {texture: cave_floor, from: [-7, 0, 0.4], to: [-3, 0, -0.4], width: 2.2}
  - {texture: cave_floor, from: [12, 0, 0], to: [17.5, 0, 0], width: 2.6}
  - {texture: cave_floor, from: [32, 0, 0], to: [34.5, 0, 0], width: 2.6}

scenery:
  # The way in.
  - {look: ice_pillar, at: [-12.5, 3, 4.6]}
  - {look: stalagmite, at: [-9.4, 0, 5.4]}
  - {look: frozen_fern, at: [-7.6, 0, 5.6]}
  - {look: lantern, at: [-6, 0, 5.2]}
  - {look: ice_crystal, at: [-8.6, 1.5, 7.6], scale: 1.2}
  - {look: snowdrift, at: [-8, 0, -5.9]}
  - {look: ice_crystal, at: [-4.5, 0, -6], scale: 0.6}
  # Round the first pond.
  - {look: bunting, at: [2.9, 0, 5.9], scale: 0.95}
  - {look: bunting, at: [7.1, 0, 5.9], scale: 0.95}
  - {look: bench, at: [3, 0, 5.4]}
  - {look: bench, at: [7, 0, 5.4], flip: true}
  - {look: lantern, at: [11, 0, 5.2], flip: true}
  - {look: ice_crystal, at: [1, 0.9, 2.3], scale: 0.55}
  - {look: frozen_fern, at: [9, 0.9, 2.3], scale: 0.6, flip: true}
  - {look: ice_pillar, at: [-2, 1.5, 8.4]}
  - {look: stalagmite, at: [11.5, 1.5, 7.8], scale: 0.9}
  - {look: snowdrift, at: [4, 0, -5.9], scale: 0.8}
  - {look: frozen_fern, at: [10.6, 0, -6], scale: 0.7}
  - {look: wool_scrap, at: [5, 0, 4.6]}
  - {look: ice_crystal, at: [14, 3.6, 4], scale: 0.8}
  - {look: icicles, at: [14, 3.6, 1.95], scale: 0.55}
  # The fall behind the second.
  - {look: frozen_fall, at: [25.6, 0, 5.7], scale: 1.1}
  - {look: frozen_fall, at: [22.6, 0, 6], scale: 0.85, flip: true}
  - {look: frozen_fall, at: [28.6, 0, 5.95], scale: 0.9}
  - {look: ice_crystal, at: [19.6, 1.5, 7.4]}
  - {look: ice_crystal, at: [31.6, 1.5, 7.2], scale: 0.8, flip: true}
  - {look: lantern, at: [20.4, 0, 5.3]}
  - {look: lantern, at: [31, 0, 5.2], flip: true}
  - {look: frozen_fern, at: [29, 0.9, 2.3], scale: 0.6}
  - {look: frozen_fern, at: [16.4, 0, -6], scale: 0.7, flip: true}
  - {look: snowdrift, at: [23, 0, -5.9], scale: 0.8, flip: true}
  - {look: ice_crystal, at: [30, 0, -6.2], scale: 0.6}
  - {look: ice_crystal, at: [34, 3.6, 4], scale: 0.8, flip: true}
  - {look: icicles, at: [34, 3.6, 1.95], scale: 0.55}
  # The skating school, and the first thaw.
  - {look: bunting, at: [40, 0, 6.2]}
  - {look: bench, at: [43.2, 0, 5.2]}
  - {look: lantern, at: [37, 0, 5.2]}
  - {look: wool_scrap, at: [44.6, 0, 3.8], flip: true}
  - {look: wool_scrap, at: [53, 0, 2.6]}
  - {look: ice_pillar, at: [42, 1.5, 8.6]}
  - {look: ice_crystal, at: [50.4, 1.5, 7.6]}
  - {look: glow_shroom, at: [52, 0, 5.6], scale: 0.9}
  - {look: glow_shroom, at: [53, 1.5, 7.4], flip: true}
  - {look: stalagmite, at: [56.6, 3, 4]}
  - {look: snowdrift, at: [39, 0, -6]}
  - {look: frozen_fern, at: [46, 0, -5.9], scale: 0.7}
  - {look: glow_shroom, at: [52.6, 0, -6.2], scale: 0.6}
