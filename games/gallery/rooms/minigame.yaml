format: 1
title: Berry Dash
spawn: [0, 0, 0]
on_enter: [{abilities: [help]}]
help:
  - Ask Cricket for a round, and gather four berries in time.
  - run: offer_way_out
expect:
  - {name: a round starts, without: [help], to: state.round}
  - {name: with a record, without: [help], set: {state.record_harvest: 4}}
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-7, 4, 8]}
  - {look: tree, at: [4, 4, 8]}
  - {look: pine, at: [13, 4, 7]}
  - {look: tree, at: [22, 4, 6]}
  - {look: bush, at: [-2.5, 0, 3.2]}
objects:
  - type: npc
    name: cricket
    look: cricket
    at: [2, 0, 1.5]
    say:
      - if: in_round()
        then: [Run!]
        else: [Four berries in six seconds opens the gate. Go!, {start_round: harvest}]
  - type: round_clock
    name: harvest
    at: [0, 0, 0]
    on_active:
      - if: round_record("harvest") < 4
        then: [{say: Not enough. I will put them back., speaker: cricket}, {warp: here}]
  - {type: berry, name: berry_1, at: [6, 0, 0], persistent: false, when: in_round(), on_active: [{add_score: 1}]}
  - {type: berry, name: berry_2, at: [9, 0, 0], persistent: false, when: in_round(), on_active: [{add_score: 1}]}
  - {type: berry, name: berry_3, at: [12, 0, 0], persistent: false, when: in_round(), on_active: [{add_score: 1}]}
  - {type: berry, name: berry_4, at: [15, 0, 0], persistent: false, when: in_round(), on_active: [{add_score: 1}]}
  - {type: berry, name: berry_5, at: [8, 0, -3], persistent: false, when: in_round(), on_active: [{add_score: 1}]}
  - {type: berry, name: berry_6, at: [13, 0, 3], persistent: false, when: in_round(), on_active: [{add_score: 1}]}
  - {type: gate, name: gate, at: [18, 0, 0], size: [1, 4, 8], opens_with: round_record("harvest") >= 4}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: minigame}]}
