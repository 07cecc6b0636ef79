format: 1
spawn: [0, 0, 0]
solids:
  - {min: [-8, -1, -8], max: [8, 0, 8]}
objects:
  - {type: surveyor, name: surveyor, at: [3, 0, 0]}
