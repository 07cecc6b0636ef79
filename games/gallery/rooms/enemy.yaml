format: 1
title: A Grumpy Step
spawn: [-8, 0, 0]
on_enter: [{abilities: [help, toss, slash, freeze, shield]}]
help:
  - That fellow chases whoever comes near. The horn or the boomerang dizzies him, and the shield keeps him off.
  - The ledge is too high to jump. Lure him to its foot, freeze him, and climb on the ice.
  - run: offer_way_out

expect: [{without: [help], needs: [freeze]}]
solids:
  - {min: [-13, -3, 6], max: [13, 3.5, 10]}
  - {min: [-24, -3, -5], max: [-13, 3.5, 10]}
  - {min: [13, -3, -5], max: [24, 3.5, 10]}
  - {min: [-13, -3, -6], max: [13, 9, -5], hidden: true}
  - {min: [-24, -3, -20], max: [24, -1.5, -5], top: water}
  - {min: [-13, -3, -5], max: [13, 0, 6]}
  - {min: [7, 0, -5], max: [13, 1.9, 6], top: stone, side: wall}

patches:
  - {from: [-10, 0, 0], to: [5.5, 0, 0], width: 2.4}

scenery:
  - {look: tree, at: [-11, 0, 4.6], scale: 1.1}
  - {look: pine, at: [-4, 3.5, 8]}
  - {look: tree, at: [6, 3.5, 8.5], flip: true}
  - {look: bush, at: [1, 3.5, 7.4]}
  - {look: bush, at: [-8.5, 0, 5.2]}
  - {look: flower, at: [-6.8, 0, 5], scale: 0.8}
  - {look: mushroom, at: [-12, 0, -2.5], scale: 0.8}
  - {look: reeds, at: [-3, -1.5, -5.6], scale: 0.7}
  - {look: crystal, at: [11.5, 1.9, 4.5]}

objects:
  - {type: enemy, name: grump, at: [5.5, 0, 0], wander: 0.5, sight: 4, freeze_ticks: 420}
  - {type: goal, name: goal, at: [10, 1.9, 0], size: [1.5, 2, 1.5], on_active: [{wait: 60}, {warp: hall, entrance: enemy}]}
