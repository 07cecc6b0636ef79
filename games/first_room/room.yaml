# Three things open the gate: the rock on its plate, the cube on its plate, and the winch that the ant looks after.
format: 1
title: Winch Meadow
spawn: [-13, 0, -1]
camera_distance: 19
party: [beetle, moth, bee]
abilities: [help, slash]
help:
  - Two plates, one gate, and a pond that has frozen over.
  - My horn can shift that rock, and send the cube skating. The ant may know the rest.

# trefoil check --solve tests these.
expect:
  - {name: the rock, to: rock_plate, needs: [slash]}
  - {name: the cube, to: cube_plate, needs: [slash]}
  - {name: the gate, needs: [slash]}

solids:
  - {min: [-17, -3, -6], max: [24, 0, 8]}
  # The bank behind, and the ends of the meadow.
  - {min: [-20, -3, 8], max: [27, 3, 12]}
  - {min: [-20, -3, -6], max: [-17, 3, 8]}
  - {min: [24, -3, -6], max: [27, 3, 8]}
  - {min: [-17, 0, -7], max: [24, 6, -6], hidden: true}
  # Boulders on the ice, which stop the cube.
  - {min: [9, 0, -4], max: [11, 1.6, -2], top: snow, side: cave}
  - {min: [7, 0, 5], max: [9, 1.6, 8], top: snow, side: cave}
  # The wall that the gate is in.
  - {min: [15, 0, 2], max: [17, 3, 8], top: stone, side: wall}
  - {min: [15, 0, -6], max: [17, 2, -2], top: stone, side: wall}
  # Out of reach: terraces behind, and a stream in front.
  - {min: [-34, -3, 12], max: [-16, 3.8, 15]}
  - {min: [17, -3, 12], max: [40, 3.8, 15]}
  - {min: [-34, -3, -6], max: [-20, 3, 12]}
  - {min: [27, -3, -6], max: [40, 3, 12]}
  - {min: [-34, -3, -24], max: [40, -1.5, -6], top: water}

patches:
  - {from: [-15, 0, -1.6], to: [-8, 0, -0.6], width: 2.4}
  - {from: [-8, 0, -0.6], to: [-2.2, 0, -1.4], width: 2.4}
  - {from: [-9.5, 0, 3], to: [-5, 0, 3], width: 3, texture: sand}
  - {from: [13.6, 0, 0], to: [21, 0, 0], width: 2.6}
  - {from: [21, 0, 0], to: [21, 0, 0], width: 4.4}

scenery:
  - {look: tree, at: [-15, 0, 6.4], scale: 1.25}
  - {look: tree, at: [-2.6, 0, 6.8], scale: 1.15, flip: true}
  - {look: tree, at: [21.5, 0, 6.2], scale: 1.25}
  - {look: tree, at: [-22, 3, 3], scale: 1.2, flip: true}
  - {look: tree, at: [28, 3, 3], scale: 1.2}
  - {look: tree, at: [-10, 3, 10.6], flip: true}
  - {look: pine, at: [1.5, 3, 10.5]}
  - {look: pine, at: [4, 3, 11.2], scale: 0.75, flip: true}
  - {look: pine, at: [10.5, 3, 10.6], scale: 1.1}
  - {look: pine, at: [-20, 3.8, 14]}
  - {look: tree, at: [20, 3.8, 14]}
  - {look: fence, at: [-7, 3, 9.2]}
  - {look: fence, at: [-5, 3, 9.2]}
  - {look: fence, at: [-3, 3, 9.2]}
  - {look: fence, at: [20, 3, 9.2]}
  - {look: fence, at: [22, 3, 9.2]}
  - {look: bush, at: [-13.5, 3, 9.4]}
  - {look: bush, at: [7, 3, 9.6], flip: true}
  - {look: bush, at: [14, 3, 9.6], scale: 0.9}
  - {look: bush, at: [-19, 3, -1]}
  - {look: bush, at: [-12, 0, 7.2], scale: 1.2}
  - {look: bush, at: [-10.2, 0, 7.4], scale: 0.85, flip: true}
  - {look: bush, at: [-4.8, 0, 7.3]}
  - {look: bush, at: [13.2, 0, 7.2], scale: 1.1, flip: true}
  - {look: bush, at: [18.6, 0, 7.2]}
  - {look: mushroom, at: [-13.6, 0, 5.6], scale: 0.9}
  - {look: mushroom, at: [-1.4, 0, 6], scale: 0.7, flip: true}
  - {look: mushroom, at: [22.8, 0, 4.8], scale: 0.9, flip: true}
  - {look: flower, at: [-8.2, 0, 7.2], scale: 0.9}
  - {look: flower, at: [-7.4, 0, 6.8], scale: 0.7, flip: true}
  - {look: flower, at: [-16, 0, 1.5], scale: 0.8}
  - {look: flower, at: [19, 0, 3.6], scale: 0.8}
  - {look: flower, at: [22.6, 0, -3], scale: 0.8, flip: true}
  - {look: reeds, at: [0.4, 0, 7.4]}
  - {look: reeds, at: [1.5, 0, 7.6], scale: 0.8, flip: true}
  - {look: reeds, at: [5.6, 0, 7.5], scale: 0.9}
  - {look: reeds, at: [11, 0, 7.5], flip: true}
  - {look: crystal, at: [7.8, 1.6, 6.6], scale: 0.8}
  - {look: crank, at: [12.2, 0, 4.6]}
  - {look: tuft, at: [-11, 0, -3.6], scale: 0.7}
  - {look: tuft, at: [-5.5, 0, -3.9], scale: 0.8, flip: true}
  - {look: tuft, at: [-2, 0, 2.2], scale: 0.7}
  - {look: tuft, at: [-12.4, 0, 2.6], scale: 0.7, flip: true}
  - {look: pebbles, at: [-3.4, 0, -3.4], scale: 0.8}
  - {look: pebbles, at: [-6.2, 0, 6.4], flip: true}
  - {look: reeds, at: [-9, -1.5, -6.6], scale: 0.7}
  - {look: reeds, at: [-8.2, -1.5, -6.9], scale: 0.55, flip: true}
  - {look: reeds, at: [3, -1.5, -6.6], scale: 0.7, flip: true}
  - {look: reeds, at: [12.6, -1.5, -6.7], scale: 0.7}

objects:
  - {type: push_rock, name: rock, at: [-9, 0, 3], size: [1.6, 1.6, 1.6], push: 8}
  - {type: plate, name: rock_plate, at: [-5, 0, 3]}

  # A rock in a corner cannot be struck out of it, so there is a way to begin again.
  - type: npc
    name: sign
    look: sign
    at: [-14.5, 0, 2.6]
    say:
      - Stuck? The rock and the cube can go back to where they began.
      - choose:
          - option: Leave them
          - {option: Put them back, then: [{warp: here}]}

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
