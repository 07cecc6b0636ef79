format: 1
title: Bulb Lane
theme: meadow
music: meadow
spawn: [-21, 0, -1]
camera_min: [-27, 0, -9]
camera_max: [39, 0, 12]
help:
  - {if: not met_burl, then: [There is a switch across the ditch. I can reach it with a throw., stop: true]}
  - {if: not lane_slug_beaten, then: [Switch until I'm in front. Then the ability button cuts the long grass., stop: true]}
  - Tansy's boomerang bounces off long grass. If I cut a gap, she can throw through it.

expect:
  - {entrance: west, abilities: [help, toss], to: east, needs: [toss, slash], no_soft_lock: true}
  - name: the way back
    entrance: east
    party: [bee, beetle]
    abilities: [help, toss, slash]
    set: [met_burl, lane_slug_beaten, lane_open]
    to: west

solids:
  # The lane, the ditch along its back, and the far bank.
  - outline: [[-38, -6], [-18, -5.4], [-8, -6.6], [4, -5.3], [16, -6.4], [30, -5.3], [50, -6], [50, 9], [31, 9], [30.5, 3],
              [16.5, 3], [16, 9], [-9.5, 9], [-10, 2.4], [-17, 2], [-18, 9], [-38, 9]]
    heights: [-3, 0]
    round: 1
  - {outline: [[-38, 8], [-19, 8.2], [-16, 9.6], [-10, 9.4], [-2, 8], [8, 8.6], [15, 8], [18, 10], [29, 10], [32, 8], [50, 8.4],
               [50, 18], [-38, 18]], heights: [-3, 2.8], round: 2}
  - {outline: [[-15, 6.6], [-12, 6.6], [-12, 10], [-15, 10]], heights: [-2, 0], round: 1, top: moss}
  - {outline: [[18, 7.2], [29, 7.2], [29, 10.4], [18, 10.4]], heights: [-2, 0], round: 1, top: moss}
  - {min: [-38, -3, -22], max: [50, -1.3, -5], top: ice}
  # Burl's hedge.
  - {min: [-8.6, 0, 1.6], max: [-7.4, 1.5, 8.4], top: hedge, side: hedge}
  - {min: [-1.6, 0, 1.6], max: [-0.4, 1.5, 8.4], top: hedge, side: hedge}
  - {min: [-7.4, 0, 1.6], max: [-5.7, 1.5, 2.6], top: hedge, side: hedge}
  - {min: [-3.3, 0, 1.6], max: [-1.6, 1.5, 2.6], top: hedge, side: hedge}
  - {min: [-5.4, 0, 3.2], max: [-3.6, 0.7, 4.6], top: planks, side: wood}
  # Hedges narrow the lane to the long grass, and to the gate.
  - {min: [2.4, 0, 1.5], max: [3.8, 2.4, 8.6], top: hedge, side: hedge}
  - {min: [2.4, 0, -5.3], max: [3.8, 1.2, -3], top: hedge, side: hedge}
  - {min: [31.4, 0, 1.5], max: [32.8, 2.4, 8.4], top: hedge, side: hedge}
  - {min: [31.4, 0, -5.3], max: [32.8, 1.2, -2.5], top: hedge, side: hedge}
  # Hidden walls keep the party in.
  - {min: [-27, -3, -6], max: [39, 14, -5], hidden: true}
  - {min: [-27, -3, 10], max: [39, 14, 11], hidden: true}
  - {min: [-27, -3, -5], max: [-26, 14, 10], hidden: true}
  - {min: [38, -3, -5], max: [39, 14, 10], hidden: true}
  - {min: [2.4, 1.2, -5], max: [3.8, 14, -3], hidden: true}
  - {min: [2.4, 2.3, -3], max: [3.8, 14, 10], hidden: true}
  - {min: [31.4, 1.2, -5], max: [32.8, 14, -2.5], hidden: true}
  - {min: [31.4, 2.4, -2.5], max: [32.8, 14, 10], hidden: true}

patches:
  - {from: [-32, 0, -0.6], to: [-12, 0, -1.6], width: 2.6}
  - {from: [-12, 0, -1.6], to: [3, 0, -0.8], width: 2.6}
  - {from: [3, 0, -0.8], to: [18, 0, -1.8], width: 2.6}
  - {from: [18, 0, -1.8], to: [44, 0, -0.3], width: 2.6}
  - {texture: soil, from: [-6, 0, 6.4], to: [-3, 0, 6.4], width: 2.2}

scenery:
  - {look: signpost, at: [-22.5, 0, 2.4]}
  - {look: tree, at: [-21, 0, 6.4], scale: 1.1}
  - {look: bulrush, at: [-16.6, -0.6, 5]}
  - {look: bulrush, at: [-10.6, -0.6, 7], flip: true}
  - {look: watering_can, at: [-2.4, 0, 5]}
  - {look: tulip, at: [-6.4, 0, 6.6]}
  - {look: sunflower, at: [-4.6, 0, 7.4]}
  - {look: tulip, at: [-3, 0, 6.8], flip: true}
  - {look: birch, at: [1, 0, 6.6]}
  - {look: stump, at: [6.5, 0, 5.6]}
  - {look: mushroom, at: [8, 0, 6.8]}
  - {look: tree, at: [12.5, 0, 6.8], flip: true}
  - {look: lily_pad, at: [20, -0.55, 5], pose: flat}
  - {look: lily_pad, at: [28.5, -0.55, 5.4], pose: flat, scale: 0.8}
  - {look: bulrush, at: [21.8, 0, 7.5]}
  - {look: bulrush, at: [25.2, 0, 7.5], flip: true}
  - {look: haystack, at: [36, 0, 6]}
  # The top of the bank.
  - {look: pine, at: [-25, 2.8, 11]}
  - {look: fence, at: [-17, 2.8, 10.4]}
  - {look: birch, at: [-12, 2.8, 11.5]}
  - {look: cottage_mushroom, at: [-4.5, 2.8, 11]}
  - {look: bush, at: [3.5, 2.8, 9.6]}
  - {look: pine, at: [8, 2.8, 11.5]}
  - {look: snowdrift, at: [16, 2.8, 10.5]}
  - {look: willow, at: [23, 2.8, 12]}
  - {look: birch, at: [30, 2.8, 11.5], flip: true}
  - {look: scarecrow, at: [35, 2.8, 10]}
  # The near verge.
  - {look: clover, at: [-19, 0, -4.7]}
  - {look: log, at: [-9, 0, -5]}
  - {look: dandelion, at: [9, 0, -4.8]}
  - {look: boulder, at: [17, 0, -5.3], scale: 0.7}
  - {look: fern, at: [27, 0, -4.8]}

objects:
  - {type: door, name: west, at: [-25, 0, 2], size: [2, 8, 15], to: village, entrance: east, arrival: [-22, 0, -1]}
  - {type: door, name: east, at: [37, 0, 2], size: [2, 8, 15], to: field, entrance: west, arrival: [34, 0, -0.5]}
  - {type: respawn, name: lane, at: [6, 0, -2], size: [62, 2, 5]}

  # A throw across the ditch lets Burl out.
  - {type: trigger, name: voice, at: [-17, 0, 0], size: [1, 6, 10], once: true, when: not met_burl, steps: {run: Voice}}
  - {type: water, name: ditch, at: [-13.7, -2.6, 5.8], size: [8.6, 2, 7.8]}
  - {type: switch, name: latch, at: [-13.5, 0, 7.4], size: [1.6, 2, 1], when: not met_burl, on_active: {run: Freed}}
  - {type: gate, name: wicket, at: [-4.5, 0, 2.1], size: [2.4, 1.5, 0.4], opens_with: latch or met_burl}
  - type: npc
    name: burl
    title: Burl
    look: burl
    at: [-4.5, 0.7, 3.8]
    facing: left
    radius: 3.5
    when: not met_burl
    say: {run: Stuck}
    help: A gardener, entirely surrounded by his work.

  # His horn cuts a way on, to the first battle.
  - {type: grass, name: grass_near, at: [3.1, 0, -2.25], when: not lane_slug_beaten}
  - {type: grass, name: grass_middle, at: [3.1, 0, -0.75], when: not lane_slug_beaten}
  - {type: grass, name: grass_far, at: [3.1, 0, 0.75], when: not lane_slug_beaten}
  - {type: trigger, name: ambush, at: [8, 0, 2], size: [1, 8, 15], when: not lane_slug_beaten, steps: {run: Slug}}
  - type: npc
    name: slug
    title: Gerald
    look: slug
    at: [12, 0, -1]
    facing: left
    mute: true
    when: not lane_slug_beaten
    help: That's Gerald.

  # Both together: the horn opens a line for the boomerang, to the switch or to the berries.
  - {type: camera_zone, name: view, at: [23.5, -1, 2], size: [15, 8, 15], pitch: 30, distance: 18}
  - {type: water, name: cut, at: [23.5, -2.6, 6.5], size: [15.4, 2, 7.2]}
  - {type: grass, name: screen_1, at: [18.25, 0, 2.4], size: [3.5, 1.5, 1.2]}
  - {type: grass, name: screen_2, at: [23.5, 0, 2.4], size: [7, 1.5, 1.2]}
  - {type: grass, name: screen_3, at: [28.75, 0, 2.4], size: [3.5, 1.5, 1.2]}
  - {type: switch, name: lever, at: [23.5, 0, 8], size: [1.6, 2, 1], on_active: {set: {lane_open: true}}}
  - {type: berry, name: across, at: [28, 0, 7.8], count: 4}
  - {type: gate, name: gate, at: [32.1, 0, -0.5], size: [0.6, 3, 4], opens_with: lane_open}
  - type: npc
    name: wool
    title: Wool
    look: wool_scrap
    at: [34.6, 0, 3]
    inspect: true
    say: {run: Wool}
    help: Nothing in my seed catalogue is that red.
