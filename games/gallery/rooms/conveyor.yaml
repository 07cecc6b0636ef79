# abilities: []
format: 1
title: The Fast Lane
spawn: [0, 0, 0]
help: That gap is too wide, unless the ground helps.
solids:
  - {min: [-4, -3, -4], max: [8, 0, 4]}
  - {min: [12, -3, -4], max: [24, 0, 4]}
  - {min: [8, -4, -4], max: [12, -3, 4], top: sand}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-7, 4, 6]}
  - {look: pine, at: [4, 4, 7]}
  - {look: pine, at: [13, 4, 7]}
  - {look: pine, at: [22, 4, 8]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: conveyor, name: belt, at: [5, 0, 0], size: [6, 2.5, 3], velocity: [5, 0, 0]}
  - {type: water, name: water, at: [10, -3, 0], size: [4, 2.7, 8]}
  - {type: goal, name: goal, at: [21, 0, 0]}
