format: 1
spawn: [0, 0, 0]
solids: [{min: [-10, -1, -6], max: [14, 0, 6]}]
on_enter: [{if: not begun, then: [{set: {begun: true}}, {music: none}]}]
objects:
  - {type: npc, name: aunt, at: [0, 0, 1.5], say: {run: Aunt}}
  - {type: enemy, name: slug, at: [5, 0, 0], wander: 0, sight: 0, battle: [slug], persistent: true}
  - {type: trigger, name: mat, at: [9, 0, 0], size: [1, 3, 12], once: true, persistent: true, steps: [{berries: 1}]}
  - {type: save_point, name: lamp, at: [-4, 0, 0]}
  - {type: door, name: east, at: [12, 0, 0], size: [1, 3, 12], to: yard}
