# yaml-language-server: $schema=../schema/room.json
format: 1
title: The Cave
theme: cave
spawn: [-6, 0, 0]
camera_distance: 18
help: My horn could send that cube skating to the plate.

objects:
  - {type: door, name: west, at: [-9.5, 0, 0], size: [1, 3, 8], to: meadow, entrance: east}
  # The cube slides only along x, so it cannot be lost in a corner.
  - {type: ice_zone, name: ice, at: [0, 0, 2], size: [10, 3, 4]}
  - {type: push_rock, name: cube, at: [-3, 0, 2], mode: ice_x, push: 12}
  - {type: plate, name: plate, at: [4, 0, 2]}
  - {type: gate, name: gate, at: [6, 0, -1], size: [1, 3, 4], opens_with: plate}
  - type: goal
    name: goal
    at: [10, 0, -1]
    on_active:
      - {say: So this is what was shining down here!, speaker: bee}
      - end: true

expect:
  - {entrance: west, needs: [slash], no_soft_lock: true}

solids:
  - {min: [-10, -3, -4], max: [13, 0, 4]}
  - {min: [-30, -3, 4], max: [30, 6, 10]}
  - {min: [-30, -3, -4], max: [-10, 6, 4]}
  - {min: [13, -3, -4], max: [30, 6, 4]}
  # The walls on each side of the gate. The far one stops the cube.
  - {min: [5, 0, 1], max: [7, 4, 4], top: stone, side: wall}
  - {min: [5, 0, -4], max: [7, 4, -3], top: stone, side: wall}
  - {min: [-30, -4, -20], max: [30, -1.5, -4], top: water}
  - {min: [-10, 0, -5], max: [13, 12, -4], hidden: true}

scenery:
  - {look: crystal, at: [-7.5, 0, 3.2], scale: 1.2}
  - {look: crystal, at: [9, 0, 3], scale: 1.4, flip: true}
  - {look: crystal, at: [11.5, 0, 2], scale: 0.9}
  - {look: mushroom, at: [-6, 0, 3.4], scale: 0.7, flip: true}
  - {look: pebbles, at: [1, 0, -2.8]}
