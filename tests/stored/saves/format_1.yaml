format: 1
game: "meadow"
ticks: 5400
room: "pond"
position: [3.5, 0, 2]
heading: [1, 0, 0]
submarine: false
party: ["beetle", "bee"]
guests: []
abilities: ["help", "slash"]
variables:
  - ["berries", 12]
items:
  - ["key", 1]
objects:
  - room: "pond"
    name: "lever"
    type: "switch"
    at: [8, 0, 0]
    is: {body: {pos: [8, 0, 0], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false}
    state: {left: 0}
end: true
