format: 1
title: Two Scuffles
spawn: [-10, 0, 0]
on_enter: [{abilities: [help, toss, slash, freeze]}, {rest: true}]
help:
  - The gate opens when both are beaten. Strike one before it touches us, and the leader gets an extra turn.
  - When a blow is about to land, press jump to block it.
  - run: offer_way_out

expect: [{without: [help]}]
solids:
  - {min: [-13, -3, 6], max: [13, 3.5, 10]}
  - {min: [-24, -3, -5], max: [-13, 3.5, 10]}
  - {min: [13, -3, -5], max: [24, 3.5, 10]}
  - {min: [-13, -3, -6], max: [13, 9, -5], hidden: true}
  - {min: [-24, -3, -20], max: [24, -1.5, -5], top: water}
  - {min: [-13, -3, -5], max: [13, 0, 6]}
  - {min: [7, 0, -5], max: [7.6, 1.2, -2], top: stone, side: wall}
  - {min: [7, 1.2, -5], max: [7.6, 9, -2], hidden: true}
  - {min: [7, 0, 2], max: [7.6, 3, 6], top: stone, side: wall}

patches:
  - {from: [-10, 0, 0], to: [11, 0, 0], width: 2.4}

scenery:
  - {look: tree, at: [-11, 0, 4.6], scale: 1.1}
  - {look: pine, at: [-4, 3.5, 8]}
  - {look: tree, at: [6, 3.5, 8.5], flip: true}
  - {look: bush, at: [1, 3.5, 7.4]}
  - {look: bush, at: [-8.5, 0, 5.2]}
  - {look: flower, at: [-6.8, 0, 5], scale: 0.8}
  - {look: mushroom, at: [-12, 0, -2.5], scale: 0.8}
  - {look: reeds, at: [-3, -1.5, -5.6], scale: 0.7}
  - {look: crystal, at: [11.5, 0, 4.5]}

objects:
  - {type: enemy, name: soft, look: slug, at: [-3, 0, 0], wander: 0.5, sight: 3, battle: [slug, gnat]}
  - {type: enemy, name: hard, look: pillbug, at: [4, 0, 0], wander: 0.5, sight: 3, battle: [pillbug, slug]}
  - {type: gate, name: gate, at: [7.3, 0, 0], size: [0.6, 3, 4], opens_with: soft and hard}
  - {type: goal, name: goal, at: [10, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: battle}]}
