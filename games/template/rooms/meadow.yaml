# yaml-language-server: $schema=../schema/room.json
# x is to the right, y is up, and z is away from the camera.
format: 1
title: The Meadow
spawn: [-4, 0, 0]
camera_distance: 18
help: That ladybird looks as if she knows the way.

objects:
  - {type: save_point, name: light, at: [-7, 0, 2]}
  # Her lines are the node called Dot in rooms/meadow.yarn.
  - {type: npc, name: Dot, look: ladybird, at: [0, 0, 1], say: {run: Dot}}
  - {type: gate, name: gate, at: [7, 0, 0], size: [1, 3, 4], opens_with: item(key)}
  # `trefoil solve` looks for a way to the goal.
  - {type: goal, name: goal, at: [9, 0, 0]}
  - {type: door, name: east, at: [11.5, 0, 0], size: [1, 3, 4], to: cave, entrance: west}

# `trefoil check --solve` tests this.
expect:
  - {to: east, no_soft_lock: true}

solids:
  - {min: [-10, -3, -4], max: [30, 0, 4]}
  # The banks, and the walls on each side of the gate.
  - {min: [-30, -3, 4], max: [30, 3, 10]}
  - {min: [-30, -3, -4], max: [-10, 3, 4]}
  - {min: [6, 0, 2], max: [12, 3, 4], top: stone, side: wall}
  - {min: [6, 0, -4], max: [12, 2, -2], top: stone, side: wall}
  - {min: [12, 0, -4], max: [30, 5, 4], side: cave}
  # A stream, behind an unseen wall.
  - {min: [-30, -4, -20], max: [30, -1.5, -4], top: water}
  - {min: [-10, 0, -5], max: [12, 12, -4], hidden: true}

patches:
  - {from: [-7, 0, -1], to: [0, 0, -0.6], width: 2.4}
  - {from: [0, 0, -0.6], to: [12, 0, 0], width: 2.4}

scenery:
  - {look: tree, at: [-9, 3, 6], scale: 1.2}
  - {look: tree, at: [3, 3, 7], flip: true}
  - {look: pine, at: [10, 3, 7]}
  - {look: pine, at: [-14, 3, 2]}
  - {look: fence, at: [-4, 3, 5]}
  - {look: fence, at: [-2, 3, 5]}
  - {look: bush, at: [-3.5, 0, 3.3]}
  - {look: bush, at: [4.5, 0, 3.3], flip: true}
  - {look: mushroom, at: [-9, 0, 3], scale: 0.8}
  - {look: flower, at: [2, 0, 3.2], scale: 0.8}
  - {look: reeds, at: [-6, -1.5, -4.6], scale: 0.7}
  - {look: reeds, at: [3, -1.5, -4.6], scale: 0.7, flip: true}
