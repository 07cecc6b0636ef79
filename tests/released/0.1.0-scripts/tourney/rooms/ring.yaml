format: 1
spawn: [0, 0, 0]
solids: [{min: [-10, -1, -6], max: [10, 0, 6]}]
on_enter:
  - if: not begun
    then:
      - set: {begun: true}
      - run: Keeper
objects:
  - {type: gong, name: gong, at: [0, 0, 1.2], rings: 3, persistent: true}
  - {type: enemy, name: guard, at: [6, 0, 0], wander: 0, sight: 0, battle: [shell, gnat], triggers: [{when: turn() == 1, steps: [Halt.]}]}
