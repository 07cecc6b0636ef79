format: 1
spawn: [0, 0, 0]
help: A yard.
solids:
  - {min: [-20, -1, -8], max: [12, 0, 8]}
objects:
  - {type: door, name: east, at: [4, 0, 0], size: [1, 3, 4], to: cave, entrance: west}
  - {type: door, name: hatch, at: [0, 0, 4], to: cave, entrance: hermit, jump: true}
  - {type: push_rock, name: kept, at: [-3, 0, 0], persistent: true}
  - {type: push_rock, name: loose, at: [0, 0, -3]}
  - {type: water, name: pond, at: [-15, -1.9, 0], persistent: true}
