# Three things open the gate: the rock on its plate, the cube on its plate, and the winch that the ant looks after.
format: 1
title: Winch Meadow
spawn: [-13, 0, -1]
party: [beetle, moth, bee]
help:
  - Two plates, one gate, and a pond that has frozen over.
  - My horn can shift that rock, and send the cube skating. The ant may know the rest.

solids:
  - {min: [-17, -3, -6], max: [24, 0, 8]}
  # The bank behind, and the ends of the meadow.
  - {min: [-20, -3, 8], max: [27, 3, 12]}
  - {min: [-20, -3, -6], max: [-17, 3, 8]}
  - {min: [24, -3, -6], max: [27, 3, 8]}
  - {min: [-17, 0, -7], max: [24, 6, -6], hidden: true}
  # Boulders on the ice, which stop the cube.
  - {min: [9, 0, -4], max: [11, 1.6, -2]}
  - {min: [7, 0, 5], max: [9, 1.6, 8]}
  # The wall that the gate is in.
  - {min: [15, 0, 2], max: [17, 3, 8]}
  - {min: [15, 0, -6], max: [17, 2, -2]}

objects:
  - {type: push_rock, name: rock, at: [-9, 0, 3], size: [1.6, 1.6, 1.6], push: 8}
  - {type: plate, name: rock_plate, at: [-5, 0, 3]}

  - {type: ice_zone, name: pond, at: [6, 0, 1], size: [12, 3, 12]}
  - {type: push_rock, name: cube, at: [2, 0, -2.5], mode: ice, push: 12}
  - {type: plate, name: cube_plate, at: [8, 0, 4]}

  - type: npc
    name: ant
    look: ant
    at: [13.5, 0, 3]
    help: An ant with a winch. She looks as if she could use a hand.
    say:
      - The gate wants a weight on each plate, and a good pull on my winch.
      - Hold down while the lights count, and let go when the last one shines!
      - command: {type: hold_key_countdown, timer: 30, points: 4, key: down}
        success:
          - set: {winch: true}
          - That's wound it. The plates will do the rest.
        fail: Slipped! Talk to me when you want another go.

  - {type: gate, name: gate, at: [16, 0, 0], size: [1, 3, 4], opens_with: [rock_plate, cube_plate, winch]}
  - {type: goal, name: goal, at: [21, 0, 0], size: [1.5, 2, 1.5]}
