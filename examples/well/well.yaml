format: 1
title: The Wishing Well
spawn: [-4, 0, 0]
abilities: []
flags: {granted: false}
expect: [{no_soft_lock: true}]
solids:
  - {min: [-6, -3, -2], max: [8, 0, 2]}
  - {min: [3.7, 3, -9], max: [4.3, 20, 9], hidden: true}
objects:
  - {type: well, name: well, at: [0, 0, 1.4], wishes: 2, on_active: [{wish: 5}]}
  - {type: gate, name: gate, at: [4, 0, 0], size: [0.6, 3, 18], opens_with: granted}
  - {type: goal, name: goal, at: [7, 0, 0]}
