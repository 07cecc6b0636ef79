format: 1
title: Thimblewick
theme: meadow
music: village
spawn: [-13, 0, -1]
camera_distance: 17
camera_min: [-31, 0, -9]
camera_max: [36, 0, 12]
on_enter:
  - {if: not village_woke and not spring_is_back, then: {run: Morning}}
  - {if: spring_is_back, then: {music: picnic}}
  - {if: spring_is_back and not village_picnic_begun, then: {run: Picnic}}
help:
  - {if: spring_is_back, then: [The Postmistress is waiting for a report., stop: true]}
  - {if: not ability(toss), then: [The Postmistress has something for me. Jump talks to whoever is near., stop: true]}
  - {if: not village_bell_rung, then: ["The bell on the pond opens the gate. Face it from the jetty, and throw.", stop: true]}
  - Thimblewick has an inn, a tart stall and the best post office in the valley. The lane is to the east.

expect:
  - {to: east, needs: [toss], no_soft_lock: true}
  - {name: the letter is in the bag, to: letter}
  - {name: the ending, entrance: green, party: [bee, beetle, moth], set: [spring_is_back], to: end, no_soft_lock: true}

solids:
  # The green, with the pond bitten out of its back, and the banks behind it.
  - outline: [[-42, -5.5], [-24, -6.5], [-14, -5.5], [-2, -7], [10, -6], [20, -5.2], [46, -6], [46, 9], [24, 9], [24, 2.5],
              [19.5, 1], [14, 1.5], [12.5, 5], [13, 9], [-42, 9]]
    heights: [-3, 0]
    round: 1.5
  - {outline: [[-42, 8], [-26, 8.6], [-10, 8], [2, 8.8], [12, 8.2], [16, 10.5], [23, 10.5], [26, 8], [46, 8], [46, 18], [-42, 18]],
     heights: [-3, 2.6], round: 2}
  - {outline: [[-42, -3.5], [-29, -3.5], [-27.5, 2], [-28.5, 9], [-42, 9]], heights: [0, 2.6], round: 1.5}
  - {outline: [[17, 6], [20, 6], [20, 8.6], [17, 8.6]], heights: [-2, 0], round: 1, top: moss}
  - {min: [17.3, -0.3, 0.5], max: [19.7, 0.08, 2.6], top: planks, side: wood}
  # The stream runs along the front. It is frozen until the end.
  - {min: [-42, -3, -22], max: [46, -1.6, -5], top: water}
  - {min: [-42, -1.6, -22], max: [46, -1.3, -5], top: ice, covers: spring}
  # The village wall, either side of the gate.
  - {min: [27.4, 0, 2], max: [28.6, 2.6, 9], top: moss, side: wall}
  - {min: [27.4, 0, -5.2], max: [28.6, 1.2, -2], top: moss, side: wall}
  # Hidden walls keep the party in.
  - {min: [-29.5, -3, -6], max: [36, 14, -5], hidden: true}
  - {min: [-29.5, -3, 10.5], max: [36, 14, 11.5], hidden: true}
  - {min: [-29.5, -3, -5], max: [-28.5, 14, 10.5], hidden: true}
  - {min: [35, -3, -5], max: [36, 14, 10.5], hidden: true}
  - {min: [27.4, 1.2, -5], max: [28.6, 14, -2], hidden: true}
  - {min: [-28, 0, 4.6], max: [-7, 14, 8], hidden: true}
  # The inn. Its front is a cut-out, which is taken away while the party is inside.
  - {min: [-4.2, 0, 3], max: [1.2, 0.05, 7.6], top: planks, side: wood}
  - {min: [-4.5, 0, 7.6], max: [1.5, 3, 8], top: wood, side: plaster}
  - {min: [-4.5, 0, 3], max: [-4.2, 3, 7.6], top: wood, side: plaster}
  - {min: [1.2, 0, 3], max: [1.5, 3, 7.6], top: wood, side: plaster}
  - {ramp: [[-4.8, 3, 5.4], [-1.5, 5.2, 5.4]], width: 5.6, top: cobble, color: "#38d8d0", solid: false, covers: inn}
  - {ramp: [[1.8, 3, 5.4], [-1.5, 5.2, 5.4]], width: 5.6, top: cobble, color: "#38d8d0", solid: false, covers: inn}
  - {min: [-4.5, 0, 2.6], max: [1.5, 3, 3], top: wood, side: plaster, solid: false, covers: inn}
  - {min: [-4.5, 0, 2.6], max: [-2.4, 3, 3], hidden: true}
  - {min: [-0.6, 0, 2.6], max: [1.5, 3, 3], hidden: true}
  - {min: [-4.5, 3, 2.6], max: [1.5, 14, 8], hidden: true}
  - {min: [-7, 0, 4.6], max: [-4.5, 14, 8], hidden: true}

patches:
  - {texture: cobble, from: [-24, 0, 0], to: [-8, 0, -0.6], width: 3.2}
  - {texture: cobble, from: [-8, 0, -0.6], to: [9, 0, -1.2], width: 3.2}
  - {texture: cobble, from: [-1.5, 0, -0.8], to: [-1.5, 0, 2], width: 2.2}
  - {texture: cobble, from: [-14, 0, 0], to: [-14, 0, 3.6], width: 2.6}
  - {from: [11.6, 0, -1.3], to: [19, 0, -1.6], width: 2.6}
  - {from: [19, 0, -1.6], to: [40, 0, 0], width: 2.6}

scenery:
  # The mill and the post office.
  - {look: cottage, at: [-22.5, 0, 5.2]}
  - {look: mill_wheel, at: [-26, 0, 4.4], covers: winter}
  - {look: frozen_fall, at: [-26.2, 0, 5.6], scale: 0.55, covers: spring}
  - {look: barrel, at: [-19.3, 0, 4.3]}
  - {look: post_office, at: [-14, 0, 4.8]}
  - {look: postbox, at: [-17.3, 0, 2.8]}
  - {look: crate, at: [-10.4, 0, 4.3]}
  - {look: lamp, at: [-7.4, 0, 2.4]}
  # The inn.
  - {look: inn, at: [-1.5, 0, 2.5], scale: 1.1, covers: inn}
  - {look: bed, at: [-0.3, 0.05, 7], scale: 0.8}
  - {look: shelf, at: [-3.1, 0.05, 7.3], scale: 0.85}
  - {look: sunflower, at: [-5.6, 0, 3.6]}
  - {look: bench, at: [3.4, 0, 3.6]}
  # The market and the pond.
  - {look: stall, at: [8, 0, 4.4]}
  - {look: barrel, at: [11, 0, 4.6]}
  - {look: well, at: [4.9, 0, 6.6], scale: 0.9}
  - {look: bulrush, at: [13.8, -0.6, 5.5]}
  - {look: bulrush, at: [23.2, -0.6, 7], flip: true}
  - {look: lily_pad, at: [15.5, -0.55, 3.6], pose: flat}
  - {look: lily_pad, at: [22, -0.55, 4.6], pose: flat, scale: 0.8}
  - {look: lamp, at: [26.6, 0, 2.6]}
  - {look: signpost, at: [31, 0, 3]}
  # The upper village.
  - {look: pine, at: [-30, 2.6, 6]}
  - {look: birch, at: [-27, 2.6, 11]}
  - {look: tree, at: [-18.5, 2.6, 11]}
  - {look: cottage_mushroom, at: [-8.5, 2.6, 11.5]}
  - {look: fence, at: [-3, 2.6, 9.8]}
  - {look: cottage_teapot, at: [7, 2.6, 11.5]}
  - {look: birch, at: [12.5, 2.6, 11]}
  - {look: willow, at: [19, 2.6, 12.5]}
  - {look: cottage, at: [27, 2.6, 12], flip: true, scale: 0.9}
  - {look: pine, at: [33, 2.6, 10]}
  - {look: bush, at: [33, 0, 6.5]}
  - {look: log, at: [-21, 0, -4.6]}
  - {look: clover, at: [-9, 0, -4.6]}
  - {look: fern, at: [13, 0, -4.7]}
  - {look: stump, at: [23.5, 0, -4.3]}
  # What Spring takes away.
  - {look: snowdrift, at: [-21, 2.6, 9], covers: spring}
  - {look: snowdrift, at: [-8.5, 0, 4.2], covers: spring}
  - {look: snowdrift, at: [13.5, 2.6, 9.6], flip: true, covers: spring}
  - {look: snowdrift, at: [25.5, 0, 5], covers: spring}
  # And what it brings.
  - {look: picnic, at: [4, 0, -3.4], covers: winter}
  - {look: bunting, at: [4.6, 0, 1.8], covers: winter}
  - {look: bunting, at: [-19, 0, 3.4], covers: winter}
  - {look: blossom_tree, at: [1.5, 2.6, 10.5], covers: winter}
  - {look: blossom_tree, at: [-13, 2.6, 10.5], flip: true, covers: winter}
  - {look: tulip, at: [-8.5, 0, 4.2], covers: winter}
  - {look: tulip, at: [-5, 0, -4.8], covers: winter}
  - {look: daisy, at: [10, 0, -4.6], covers: winter}
  - {look: daisy, at: [-25, 0, -3], covers: winter}

objects:
  - {type: logic, name: spring, at: [0, 0, 0], while: spring_is_back}
  - {type: logic, name: winter, at: [0, 0, 0], while: not spring_is_back}
  - {type: interior, name: inn, at: [-1.5, 0, 5.1], size: [6, 3, 5.6], pitch: 28, distance: 13}
  - {type: save_point, name: save, at: [12, 0, 0.8], help: Jump beside it to save the game.}
  - {type: trigger, name: green, at: [-2, 0, -2.5]}
  - {type: door, name: east, at: [34, 0, 2], size: [2, 8, 17], to: lane, entrance: west, arrival: [31, 0, 0]}

  # The first throws: a bell to ring, and berries to fetch.
  - {type: water, name: pond, at: [18.3, -2.6, 5.8], size: [11.6, 2, 9.4]}
  - type: switch
    name: bell
    look: bell
    at: [18.5, 0, 7]
    size: [2, 2.4, 1]
    persistent: true
    on_active: {run: Bell}
  - {type: berry, name: floating, at: [22, 0, 5.5], count: 3}
  - {type: gate, name: gate, at: [28, 0, 0], size: [0.6, 3, 4], opens_with: bell or spring_is_back}

  - type: npc
    name: postmistress
    title: Postmistress
    look: postmistress
    at: [-11.5, 0, 2.4]
    say: {run: Postmistress}
    help: The Postmistress. She once found a house from the words "the blue one".
  - type: npc
    name: miller
    title: Miller
    look: ant
    at: [-22, 0, 2.4]
    say: {run: Miller}
    help: The miller can lift fifty times his own weight, and mentions it about as often.
  - type: npc
    name: innkeeper
    title: Innkeeper
    look: ladybird
    at: [-3.2, 0.05, 5.4]
    say: {run: Innkeeper}
    help: A nap at the inn restores health and points.
  - type: npc
    name: baker
    title: Baker
    look: baker
    at: [8, 0, 2.8]
    say: {run: Baker}
    help: Mr Crumb sells tarts. Pause to eat one, or to put on something to wear.
  - type: npc
    name: pip
    title: Pip
    look: grub
    at: [1.6, 0, -3.8]
    facing: right
    say: {run: Children}
    help: Pip has crayon on his face.
  - type: npc
    name: dot
    title: Dot
    look: grub_bow
    at: [6.4, 0, -3.8]
    facing: left
    say: {run: Children}
    help: Dot is the brains. She knows nineteen of her letters.
  - type: npc
    name: mayor
    title: Mayor
    look: snail
    at: [25, 0, 1]
    say: {run: Mayor}
    help: The Mayor is running for re-election, in a manner of speaking.
  - type: npc
    name: tatting
    title: Old Tatting
    look: tatting_hat
    at: [4, 0, -2]
    facing: left
    when: spring_is_back
    say: {run: Tatting}
    help: Old Tatting, in the middle, where it is warmest.
