format: 1
spawn: [0, 0, 0]
solids: [{min: [-30, -1, -30], max: [30, 0, 30]}]
scenery: [{look: tree, at: [-6, 0, 4]}]
objects:
  - {type: npc, name: guide, at: [0, 0, 6], look: ladybird, say: [Mind the rat.], when: not met}
  - {type: switch, name: lever, at: [-8, 0, 0]}
  - {type: door, name: east, at: [12, 0, 0], to: mill}
on_enter: [{say: Off we go.}]
