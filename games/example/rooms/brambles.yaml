format: 1
title: Bramble Gap
theme: frost_cave
music: cave
spawn: [-5, 0, 0]
camera_pitch: 24
camera_distance: 17
help: {run: Hint}

expect:
  - name: out to the daylight
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash, horn_dash, dig]
    to: east
    needs: [shield, dig]
    no_soft_lock: true
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash, horn_dash, dig, shield]
    set: [brambles_gate_open]
    to: west

objects:
  - {type: door, name: west, at: [-9, 0, 0], size: [1, 8, 10], to: deeps, entrance: east, arrival: [-6.5, 0, 0]}
  - {type: door, name: east, at: [57, 0.8, 0], size: [1, 8, 10], to: shore, entrance: west, arrival: [54.5, 0.8, 0]}

  # The first bed is only there to be crossed.
  - {type: trigger, name: lesson, at: [-1.5, 0, 0], size: [1, 20, 8], when: not ability(shield), steps: {run: Lesson}}
  - {type: respawn, name: porch, at: [-1, 0, 0], size: [4, 3, 8], point: [-1, 0, 0]}
  - {type: spikes, name: first_bed, at: [5, 0, 0], size: [6, 0.5, 8]}

  # The second grows on a shelf. The shield cannot jump, but it can fall: climb the steps, raise it, and roll off.
  - {type: respawn, name: hollow, at: [10.5, 0, 0], size: [4, 3, 8], point: [10.5, 0, -1]}
  - {type: spikes, name: high_bed, at: [20.3, 0.8, 0], size: [6.4, 0.5, 8]}
  - {type: respawn, name: glade, at: [28, 0.8, 0], size: [8, 3, 8], point: [25.5, 0.8, 0]}
  - type: enemy
    name: lurker
    look: puffcap
    at: [29, 0.8, 2.4]
    wander: 1
    sight: 4
    range: 4
    freeze_ticks: 0
    battle: [puffcap, puffcap]
    persistent: true

  # The latch is on the near side of the fence, but there is no time to dig after striking it. Dig first, and strike it
  # back through the fence: Nim's freeze reaches, and leaves her in front for the thorns.
  - {type: switch, name: latch, at: [33.9, 0.8, -1], mode: timed, ticks: 310}
  - {type: dig_wall, name: fence, at: [35, 0.8, 0], size: [0.6, 2.6, 8]}
  - {type: respawn, name: verge, at: [37, 0.8, 0], size: [2, 3, 8], point: [36.6, 0.8, 0]}
  - {type: spikes, name: last_bed, at: [41.8, 0.8, 0], size: [6.6, 0.5, 8]}
  - {type: gate, name: wicket, at: [46.5, 0.8, 0], size: [0.6, 3, 8], opens_with: latch or brambles_gate_open}
  - {type: camera_zone, name: wicket_view, at: [39, 0, 0], size: [15, 8, 8], pitch: 28, distance: 21}
  - {type: trigger, name: outside, at: [48.5, 0.8, 0], size: [1, 20, 8], when: not brambles_gate_open, steps: {run: Daylight}}
  - {type: respawn, name: lawn, at: [50, 0.8, 0], size: [4, 3, 8], point: [49.5, 0.8, 0]}

  # The secret: a nook behind the first bed, with something buried in it.
  - {type: dig_spot, name: nook, at: [5, 0, 6], size: [2, 1, 2], persistent: true, on_active: {run: Nook}}

solids:
  - {min: [-11, -4, -4], max: [17, 0, 8], top: moss}
  - {min: [17, -4, -4], max: [59, 0.8, 8], top: moss}
  # The steps.
  - {min: [11, 0, 1.4], max: [13.5, 0.9, 4], top: moss}
  - {min: [13.5, 0, 1], max: [17, 1.8, 4], top: moss}
  # Bounds.
  - {min: [-11, -4, -5], max: [59, 20, -4], hidden: true}
  - {min: [-11, 0, 4], max: [3.2, 20, 9], hidden: true}
  - {min: [3.2, 0, 7.6], max: [6.8, 20, 9], hidden: true}
  - {min: [6.8, 0, 4], max: [59, 20, 9], hidden: true}
  - {min: [-11, 0, -4], max: [-10, 20, 4], hidden: true}
  - {min: [58, 0, -4], max: [59, 20, 4], hidden: true}
