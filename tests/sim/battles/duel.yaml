format: 1
spawn: [0, 0, 0]
solids: [{min: [-9, -1, -9], max: [9, 0, 9]}]
members: [{name: ann, hp: 5, attack: 4, basic: {command: {type: hold_key_countdown}}}]
enemies: [{name: rat, hp: 8, attack: 5}]
flee: {type: hold_key_countdown}
on_enter:
  - {battle: [rat], won: won, lost: lost, fled: fled}
  - after
