format: 1
spawn: [0, 0, 0]
solids: [{min: [-10, -1, -6], max: [10, 0, 6]}]
objects:
  - {type: npc, name: keeper, at: [0, 0, 1.2], say: [{battle: [shell, gnat, slug]}]}
