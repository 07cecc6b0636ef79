format: 1
game: "heirloom"
ticks: 95
room: "porch"
position: [0, 0, 0]
heading: [1, 0, 0]
submarine: false
music: "none"
party: ["bee", "beetle", "moth"]
guests: []
abilities: ["help", "toss", "halt", "fly", "slash", "dash", "horn_dash", "dig", "freeze", "icicle", "shield"]
level: 1
xp: 0
spent: 0
wounds:
worn:
variables:
  - ["berries", 27]
  - ["debt", 5]
  - ["once.dialogue.aunt.Aunt.1", 1]
  - ["once.dialogue.aunt.Aunt.2", 0]
  - ["once.dialogue.aunt.Aunt.3", 1]
  - ["visits", 1]
  - ["visited_count.dialogue.aunt.Aunt", 1]
  - ["once.dialogue.aunt.Aunt.4", 1]
  - ["once.dialogue.aunt.Gift.1", 0]
  - ["begun", 1]
items:
  - ["cap", 1]
objects:
  - room: "porch"
    name: "slug"
    type: "enemy"
    at: [5, 0, 0]
    is: {body: {pos: [5, 0, 0], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {mood: "calm", goal: [5, 0, 0], stroll: 300, rest: 75, dizzy: 0, frozen: 0, knock: 0}
  - room: "porch"
    name: "mat"
    type: "trigger"
    at: [9, 0, 0]
    is: {body: {pos: [9, 0, 0], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {}
  - room: "porch"
    name: "slug/1"
    type: "push_rock"
    at: [5, 0, 0]
    is: {body: {pos: [5, 0, 0], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {direction: [0, 0, 0], sliding: false, flight: 0, melt: 0}
end: true
