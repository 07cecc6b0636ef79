format: 1
title: Brambles
spawn: [-6, 0, 0]
solids:
  - {min: [-10, -2, -4], max: [10, 0, 4]}
objects:
  - {type: door, name: west, at: [-9, 0, 0], to: deeps, entrance: east}
  - {type: door, name: east, at: [9, 0, 0], to: shore, entrance: west}
