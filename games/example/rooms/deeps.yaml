format: 1
title: Deeps
spawn: [-6, 0, 0]
solids:
  - {min: [-10, -2, -4], max: [10, 0, 4]}
objects:
  - {type: door, name: west, at: [-9, 0, 0], to: rink, entrance: east}
  - {type: door, name: east, at: [9, 0, 0], to: brambles, entrance: west}
