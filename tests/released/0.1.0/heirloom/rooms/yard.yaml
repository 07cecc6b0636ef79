format: 1
spawn: [0, 0, 0]
solids:
  - {min: [-9, -1, -9], max: [9, 0, 9]}
  - {min: [-10, 0, -10], max: [-9, 9, 10]}
  - {min: [9, 0, -10], max: [10, 9, 10]}
  - {min: [-9, 0, 9], max: [9, 9, 10]}
  - {min: [-9, -4, -16], max: [9, -3, -9]}
objects:
  - {type: water, name: pond, at: [0, -3, -12.5], size: [18, 2.8, 7], persistent: true}
  - {type: push_rock, name: rock, at: [3, 0, 0], persistent: true}
  - {type: push_rock, name: cube, mode: ice, at: [-4, 0, 0], persistent: true}
  - {type: ice_zone, name: rink, at: [-5, 0, 0], size: [8, 4, 18]}
  - {type: switch, name: lever, at: [0, 0, 3], persistent: true}
  - {type: switch, name: timer, mode: timed, ticks: 9000, at: [0, 0, -3], persistent: true}
  - {type: gate, name: gate, at: [6, 0, 8], opens_with: lever, persistent: true}
  - {type: plate, name: plate, at: [6, 0, 0], persistent: true}
  - {type: grass, name: grass, at: [2, 0, -4], persistent: true}
  - {type: breakable_rock, name: boulder, at: [7, 0, -6], persistent: true}
  - {type: dig_spot, name: spot, at: [0, 0, 0], size: [6, 1, 6], persistent: true}
  - {type: berry, name: berry, at: [1, 0, 1.5], count: 2, when: spot}
  - {type: item, name: prize, item: tart, at: [-2, 1, 6]}
  - {type: coil, name: vine, holds: prize, at: [-2, 0, 4], persistent: true}
  - {type: crank, name: crank, at: [4, 0, 4], unwinds: false, persistent: true}
  - {type: platform, name: ferry, at: [-6, 6, 6], path: [[6, 6, 6]], persistent: true}
  - {type: droplet, name: drip, at: [-1, 0, -6], persistent: true}
  - {type: geyser, name: jet, at: [-7, 0, -6], persistent: true}
  - {type: ice_switch, name: frost, at: [4, 0, -3], reach: 2, persistent: true}
