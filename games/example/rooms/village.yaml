format: 1
title: Village
spawn: [-6, 0, 0]
solids:
  - {min: [-10, -2, -4], max: [10, 0, 4]}
objects:
  - {type: door, name: east, at: [9, 0, 0], to: lane, entrance: west}
