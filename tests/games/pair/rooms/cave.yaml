format: 1
spawn: [40, 0, 0]
theme: frost
camera_pitch: 30
solids:
  - {min: [20, -1, -8], max: [60, 0, 8]}
  - {min: [44, 0, -8], max: [60, 2, 8]}
objects:
  - {type: door, name: west, at: [30, 0, 0], size: [1, 3, 4], to: yard, entrance: east}
  - {type: npc, name: hermit, at: [36, 0, 5], say: Mind the step.}
  - {type: goal, name: ledge, at: [47, 2, 0], size: [2, 2, 4]}
on_enter:
  - set: {visits: visits + 1}
