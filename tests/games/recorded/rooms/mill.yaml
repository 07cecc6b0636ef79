format: 1
spawn: [0, 0, 0]
solids: [{min: [-30, -1, -30], max: [30, 0, 30]}]
objects:
  - {type: door, name: west, at: [-12, 0, 0], to: lane, entrance: east}
on_enter: [{set: {met: 1}}, {give: key}, {battle: [rat]}]
