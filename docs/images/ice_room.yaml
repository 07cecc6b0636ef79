format: 1
spawn: [10, 0, -10]
party: [beetle]
abilities: [slash]
ice: true
solids:
  - {min: [-1, -1, -13], max: [19, 0, 1]}
  - {min: [-1, 0, -1], max: [19, 4, 1]}
  - {min: [-1, 0, -13], max: [19, 4, -11]}
  - {min: [-1, 0, -11], max: [1, 4, -1]}
  - {min: [17, 0, -3], max: [19, 4, -1]}
  - {min: [11, 0, -11], max: [19, 4, -3]}
  - {min: [3, 0, -3], max: [7, 4, -1]}
  - {min: [1, 0, -7], max: [3, 4, -5]}
  - {min: [7, 0, -7], max: [9, 4, -5]}
  - {min: [9, 0, -9], max: [11, 4, -7]}
  - {min: [1, 0, -11], max: [3, 4, -9]}
objects:
  - {type: plate, name: plate, at: [10, 0, -6], size: [1, 0.2, 1]}
  - {type: push_rock, name: cube, at: [6, 0, -6], size: [2, 2, 2], mode: ice, push: 12}
  - {type: gate, name: gate, at: [12, 0, -2], size: [2, 4, 2], opens_with: [plate]}
  - {type: goal, name: goal, at: [16, 0, -2], size: [1, 2, 1]}
