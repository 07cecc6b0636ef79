format: 1
spawn: [0, 0, 0]
solids:
  - {min: [-8, -1, -3], max: [16, 0, 3]}
on_enter:
  - command: {type: pour}
    success: [{roll: oil}]
objects:
  - {type: beacon, name: lamp, at: [3, 0, 0], burns: 90, when_fed: oil > 0, persistent: true}
  - {type: gate, name: gate, at: [7, 0, 0], size: [0.5, 3, 6], opens_with: lamp}
  - {type: goal, name: goal, at: [11, 0, 0]}
