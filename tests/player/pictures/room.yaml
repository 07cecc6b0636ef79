format: 1
spawn: [0, 0, 0]
party: [beetle, bee, moth]
solids:
  - {min: [-12, -3, -3], max: [12, 0, 6]}
  - {min: [-12, 0, 6], max: [12, 2, 9]}
scenery:
  - {look: pine, at: [-7, 2, 7]}
  - {look: bush, at: [7, 0, 4.5]}
objects:
  - {type: water, name: lake, at: [0, -3, -7], size: [40, 2.4, 8]}
  - {type: npc, name: cricket, look: cricket, at: [1.2, 0, 0.6], say: [{say: You want the gate opened?, speaker: cricket}]}
  - {type: push_rock, name: rock, at: [-5, 0, 2]}
  - {type: save_point, name: crystal, at: [4, 0, 3]}
  - {type: berry, name: berry, at: [5, 0, -1]}
