format: 1
title: Drip by Drip
theme: cave
spawn: [-6, 0, 0]
on_enter: [{abilities: [help, freeze]}]
help:
  - A freeze would turn that drip into a block of ice.
  - Climb it before it melts. There are always more drops.
  - run: offer_way_out

expect: [{without: [help], needs: [freeze], no_soft_lock: true}]
solids:
  - {min: [-10, -3, -4], max: [12, 0, 5]}
  - {min: [7, 0, -4], max: [12, 2, 5]}
  - {min: [4, 5, -0.8], max: [6.5, 6, 8], top: stone, side: cave}
  - {min: [-22, -3, 5], max: [24, 2, 9]}
  - {min: [-22, -3, -4], max: [-10, 2, 5]}
  - {min: [12, -3, -4], max: [24, 4, 5]}
  - {min: [-11, -3, -5], max: [13, 20, -4], hidden: true}
  - {min: [-11, 2, 5], max: [13, 20, 6], hidden: true}
  - {min: [-11, 2, -4], max: [-10, 20, 5], hidden: true}
  - {min: [12, 2, -4], max: [13, 20, 5], hidden: true}

scenery:
  - {look: crystal, at: [-8, 2, 6.6], scale: 1.1}
  - {look: crystal, at: [9, 2, 6.6]}
  - {look: mushroom, at: [-2, 2, 7.2], scale: 0.9}
  - {look: mushroom, at: [-4.6, 2, 5.8]}
  - {look: mushroom, at: [2.4, 2, 6], scale: 0.8}
  - {look: mushroom, at: [-9, 0, 4.2]}
  - {look: pebbles, at: [-7.4, 0, 4.3], scale: 0.8}
  - {look: pebbles, at: [11, 2, 3.4], scale: 0.8}
  - {look: pebbles, at: [-8, 0, -2.6], scale: 0.7}

objects:
  - {type: droplet, name: drip, at: [5.5, 0, 0], cube: [1.6, 1, 1.6]}
  - {type: goal, name: goal, at: [10, 2, 0], on_active: [{wait: 60}, {warp: hall, entrance: droplet}]}
