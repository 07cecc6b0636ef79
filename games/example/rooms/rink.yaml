format: 1
title: The Rink
theme: frost_cave
music: cave
spawn: [-8, 0, 0]
camera_pitch: 24
camera_distance: 17
help: {run: Hint}

expect:
  - name: across both ponds
    entrance: west
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze]
    to: east
    needs: [slash, dash]
    no_soft_lock: true
  - name: the way back
    entrance: east
    party: [bee, beetle, moth]
    abilities: [help, toss, halt, slash, freeze, dash]
    set: [rink_first_won, rink_second_won]
    to: west

place:
  - {prefab: pond, name: first, at: [0, 0, 0], with: {solved: rink_first_won}}
  - {prefab: pond, name: second, at: [20, 0, 0], with: {solved: rink_second_won}}

objects:
  - {type: door, name: west, at: [-12, 0, 0], size: [1, 8, 12], to: drips, entrance: east, arrival: [-9.5, 0, 0]}
  - type: door
    name: east
    at: [56, 0, 0]
    size: [1, 8, 12]
    to: deeps
    entrance: west
    arrival: [53.5, 0, 0]
    when: ability(dash)
  - {type: trigger, name: arrival, at: [-5, 0, 0], size: [1, 8, 12], when: not rink_seen, steps: {run: Arrival}}

  # The first pond. The reeds are a backstop first and in the way afterwards: right, up, right, cut them, down.
  - {type: push_rock, name: cube, at: [1, -0.2, 0], size: [2, 1.6, 2], mode: ice, push: 14, when: not rink_first_won}
  - {type: grass, name: reeds, at: [7, -0.2, 0], size: [2, 1.8, 2], when: not rink_first_won}
  - {type: plate, name: first_plate, at: [7, -0.2, -2]}
  - {type: logic, name: first_won, at: [7, 0, -2], while: first_plate and not cube, on_active: {run: FirstWon}}
  - {type: gate, name: first_gate, at: [14, 0, 0], size: [0.6, 3, 4], opens_with: rink_first_won}
  # A cube that has won is swapped for one that cannot be pushed, which is still there on the next visit.
  - {type: push_rock, name: first_cup, at: [7, -0.2, -2], size: [2, 1.6, 2], mode: ice, push: 0, when: rink_first_won}

  # The second pond is leapfrog. A lap (right, up, left) parks one cube against the other. Then the backstop itself
  # goes down and takes the same lap, and stops a square sooner, on the plate.
  - {type: push_rock, name: hare, at: [25, -0.2, -2], size: [2, 1.6, 2], mode: ice, push: 14, when: not rink_second_won}
  - {type: push_rock, name: hound, at: [21, -0.2, 0], size: [2, 1.6, 2], mode: ice, push: 14, when: not rink_second_won}
  - {type: plate, name: second_plate, at: [25, -0.2, 0]}
  - type: logic
    name: second_won
    at: [25, 0, 0]
    while: second_plate and not hare and not hound
    on_active: {run: SecondWon}
  - {type: gate, name: second_gate, at: [34, 0, 0], size: [0.6, 3, 4], opens_with: rink_second_won}
  - {type: push_rock, name: second_cup, at: [25, -0.2, 0], size: [2, 1.6, 2], mode: ice, push: 0, when: rink_second_won}

  # The lesson, and a straight to try it on.
  - {type: trigger, name: lesson, at: [36.5, 0, 0], size: [1, 20, 12], when: not ability(dash), steps: {run: Lesson}}
  - type: npc
    name: coach
    title: Madame Glissade
    look: pond_skater
    at: [40.5, 0, 2.2]
    say: {run: Coach}
    help: Madame Glissade. She teaches skating. She has six legs, and they all point outwards.
  - type: enemy
    name: heckler
    look: pillbug
    at: [50, 0, -2.5]
    wander: 1.5
    range: 6
    freeze_ticks: 0
    battle: [pillbug, pillbug]
    persistent: true

  # The secret: the prize cupboard has grown over.
  - {type: grass, name: curtain, at: [47, 0, 6], size: [3, 2.2, 1]}
  - {type: item, name: prize, item: honey, at: [47, 0, 8.4]}

solids:
  # The floor between the ponds.
  - {min: [-14, -4, -5.5], max: [0, 0, 6], top: snow}
  - {min: [10, -4, -5.5], max: [20, 0, 6], top: snow}
  - {min: [30, -4, -5.5], max: [58, 0, 6], top: snow}
  - {min: [45.5, -4, 6], max: [48.5, 0, 9.5], top: snow}
  # Stones in the ponds' far corners.
  - {min: [0, -0.2, 1], max: [2, 0.7, 3], top: snow, side: cave}
  - {min: [8, -0.2, 1], max: [10, 0.7, 3], top: snow, side: cave}
  - {min: [28, -0.2, 1], max: [30, 0.7, 3], top: snow, side: cave}
  # The walls that hold the gates.
  - {min: [13.3, 0, 2], max: [14.7, 3.6, 6], top: snow, side: ice_wall}
  - {min: [13.3, 0, -5.5], max: [14.7, 1.4, -2], top: snow, side: ice_wall}
  - {min: [33.3, 0, 2], max: [34.7, 3.6, 6], top: snow, side: ice_wall}
  - {min: [33.3, 0, -5.5], max: [34.7, 1.4, -2], top: snow, side: ice_wall}
  # Bounds.
  - {min: [13.3, 0, -5.5], max: [14.7, 20, -2], hidden: true}
  - {min: [13.3, 0, 2], max: [14.7, 20, 6], hidden: true}
  - {min: [13.3, 3, -2], max: [14.7, 20, 2], hidden: true}
  - {min: [33.3, 0, -5.5], max: [34.7, 20, -2], hidden: true}
  - {min: [33.3, 0, 2], max: [34.7, 20, 6], hidden: true}
  - {min: [33.3, 3, -2], max: [34.7, 20, 2], hidden: true}
  - {min: [-14, -4, -6.5], max: [58, 20, -5.5], hidden: true}
  - {min: [-14, 0, 6], max: [45.5, 20, 10], hidden: true}
  - {min: [45.5, 0, 9.5], max: [48.5, 20, 10], hidden: true}
  - {min: [48.5, 0, 6], max: [58, 20, 10], hidden: true}
  - {min: [-14, 0, -5.5], max: [-13, 20, 6], hidden: true}
  - {min: [57, 0, -5.5], max: [58, 20, 6], hidden: true}
