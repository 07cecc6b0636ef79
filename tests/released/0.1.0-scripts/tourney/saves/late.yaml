format: 1
game: "tourney"
ticks: 21794
room: "ring"
position: [0, 0, 0]
heading: [1, 0, 0]
submarine: false
party: ["ace", "tank", "mage"]
guests: []
abilities: ["help", "toss", "halt", "fly", "slash", "dash", "horn_dash", "dig", "freeze", "icicle", "shield"]
level: 8
xp: 4
spent: 0
wounds:
worn:
  - ["cap", "ace"]
  - ["charm", "mage"]
  - ["thorn", "tank"]
variables:
  - ["berries", 36]
  - ["bout", 12]
  - ["wins", 9]
  - ["losses", 0]
  - ["flights", 0]
  - ["chimes", 36]
  - ["taunts", 2]
  - ["once.dialogue.keeper.Keeper.1", 1]
  - ["once.dialogue.keeper.Keeper.2", 0]
  - ["begun", 1]
state: {luck: 1.75, mood: "calm", rung: true, wishes: 5}
once:
  - ["once.dialogue.keeper.Keeper.1", "b184835f-f7f091a5"]
  - ["once.dialogue.keeper.Keeper.2", "f5f906d2"]
items:
  - ["tart", 8]
  - ["honey", 7]
  - ["tonic", 3]
  - ["salts", 9]
  - ["pillow", 4]
  - ["bell", 1]
  - ["cap", 2]
  - ["charm", 1]
  - ["thorn", 1]
objects:
  - room: "ring"
    name: "gong"
    type: "gong"
    at: [0, 0, 1.2]
    is: {body: {pos: [0, 0, 1.2], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, owed: false, properties: {rings: 3}}
    state: {dormant: false, left: 0, struck: 0}
end: true
