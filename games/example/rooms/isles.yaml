format: 1
title: Isles
spawn: [-6, 0, 0]
solids:
  - {min: [-10, -2, -4], max: [10, 0, 4]}
objects:
  - {type: door, name: west, at: [-9, 0, 0], to: narrows, entrance: east}
  - {type: door, name: east, at: [9, 0, 0], to: cosy, entrance: west}
