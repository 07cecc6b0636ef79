format: 1
title: The Deeps
theme: frost_cave
music: cave
spawn: [-5, 0, 0]
camera_pitch: 24
camera_distance: 17
help: {run: Hint}

expect:
  - name: through the mine
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash]
    to: east
    needs: [horn_dash, dig]
    no_soft_lock: true
  - name: only a dash beats the air door
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash]
    to: deeps_door_wedged
    needs: [dash]
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash, horn_dash, dig]
    set: [deeps_door_wedged, deeps_unlocked]
    to: west

objects:
  - {type: door, name: west, at: [-9, 0, 0], size: [1, 8, 10], to: rink, entrance: east, arrival: [-6.5, 0, 0]}
  - {type: door, name: east, at: [65, 0, 0], size: [1, 8, 10], to: brambles, entrance: west, arrival: [62.5, 0, 0]}

  # The air door. Opening it lets the draught through, which takes far more off a walk than off a dash. The signal
  # stands in a niche, so that the boomerang cannot strike it from the door.
  - {type: switch, name: signal, at: [3, 0, 5], mode: timed, ticks: 280}
  - {type: gate, name: air_door, at: [19.5, 0, 0], size: [0.6, 3.4, 8], opens_with: signal or deeps_door_wedged}
  - type: wind
    name: draught
    at: [12.8, 0, 0]
    size: [13.6, 6, 8]
    direction: [-1, 0, 0]
    strength: 18
    while: signal and not deeps_door_wedged
  - {type: camera_zone, name: gallery_view, at: [9, -1, 0], size: [20, 8, 12], distance: 24}
  - {type: trigger, name: through, at: [21.5, 0, 0], size: [1, 20, 8], when: not deeps_door_wedged, steps: {run: Through}}
  - type: npc
    name: notice
    title: Notice
    look: signpost
    at: [-0.5, 0, 3.2]
    inspect: true
    say: {run: Notice}
    help: A safety notice. It has been blown over a good many times.

  # The rockfall, with the miner behind it.
  - {type: trigger, name: knocking, at: [26, 0, 0], size: [1, 20, 8], when: not ability(horn_dash), steps: {run: Knocking}}
  - {type: breakable_rock, name: rockfall, at: [31, 0, 0], size: [2.4, 3, 4], when: not ability(dig)}
  - {type: trigger, name: rescue, at: [33.5, 0, 0], size: [1, 20, 8], when: not ability(dig), steps: {run: Rescue}}
  - type: npc
    name: miner
    title: Mr Grist
    look: mole_cricket
    at: [36.8, 0, 1.6]
    say: {run: Miner}
    help: Mr Grist, a mole cricket. He digs for a living, and for a rest.
  - {type: save_point, name: camp_save, at: [41, 0, 2.6]}

  # The yard. The mark in plain view is the miner's lunch money; the key's is under the cracked rock.
  - {type: dig_wall, name: fence, at: [44, 0, 0], size: [0.6, 2.6, 8]}
  - {type: dig_spot, name: lunch_spot, at: [48, 0, -1.5], persistent: true, on_active: {run: Lunch}}
  - {type: breakable_rock, name: paperweight, at: [53, 0, 2.2], size: [2.6, 2.4, 2.6], persistent: true}
  - {type: dig_spot, name: key_spot, at: [53, 0, 2.2], size: [2, 1, 2], persistent: true, on_active: {run: Key}}
  - {type: trigger, name: lock, at: [58, 0, 0], size: [1, 3, 4], when: not deeps_unlocked, steps: {run: Lock}}
  - {type: gate, name: pit_gate, at: [59, 0, 0], size: [0.6, 3, 4], opens_with: deeps_unlocked}
  - type: enemy
    name: squatter
    look: puffcap
    at: [55, 0, -2.6]
    wander: 1
    sight: 4
    range: 5
    freeze_ticks: 0
    battle: [pillbug, puffcap]
    persistent: true

  # The secret: a cracked rock in the wall, passed before it can be broken.
  - {type: breakable_rock, name: pantry, at: [24, 0, 4.8], size: [3, 3, 1.6], persistent: true}
  - {type: item, name: rations, item: big_tart, at: [24, 0, 6.8]}

solids:
  - {min: [-11, -4, -4], max: [33, 0, 8], surface: no_dig, top: cave_floor}
  - {min: [33, -4, -4], max: [58, 0, 8], top: soil}
  - {min: [58, -4, -4], max: [67, 0, 8], surface: no_dig, top: cave_floor}
  # Bounds.
  - {min: [-11, -4, -5], max: [67, 20, -4], hidden: true}
  - {min: [-11, 0, 4], max: [2, 20, 9], hidden: true}
  - {min: [2, 0, 5.6], max: [4, 20, 9], hidden: true}
  - {min: [4, 0, 4], max: [22.5, 20, 9], hidden: true}
  - {min: [22.5, 0, 8], max: [25.5, 20, 9], hidden: true}
  - {min: [25.5, 0, 4], max: [67, 20, 9], hidden: true}
  - {min: [-11, 0, -4], max: [-10, 20, 4], hidden: true}
  - {min: [66, 0, -4], max: [67, 20, 4], hidden: true}
  - {min: [19.2, 3.4, -4], max: [19.8, 20, 4], hidden: true}
  - {min: [30, 0, -4], max: [32, 20, -2], hidden: true}
  - {min: [30, 0, 2], max: [32, 20, 4], hidden: true}
  - {min: [58.4, 0, -4], max: [59.6, 20, -2], hidden: true}
  - {min: [58.4, 0, 2], max: [59.6, 20, 4], hidden: true}
