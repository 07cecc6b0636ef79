format: 1
game: "heirloom"
ticks: 9385
room: "yard"
position: [-2.2935872, 0, -1.4647003]
heading: [-0.70710677, 0, -0.70710677]
submarine: false
party: ["beetle", "moth", "bee"]
guests: []
abilities: ["help", "toss", "halt", "fly", "slash", "dash", "horn_dash", "dig", "freeze", "icicle", "shield"]
level: 2
xp: 0
spent: 0
wounds:
worn:
  - ["cap", "bee"]
variables:
  - ["berries", 32]
  - ["debt", 0]
  - ["once.dialogue.aunt.Aunt.1", 1]
  - ["once.dialogue.aunt.Aunt.2", 1]
  - ["once.dialogue.aunt.Aunt.3", 1]
  - ["visits", 3]
  - ["visited_count.dialogue.aunt.Aunt", 3]
  - ["once.dialogue.aunt.Aunt.4", 1]
  - ["once.dialogue.aunt.Gift.1", 1]
  - ["begun", 1]
items:
  - ["key", 1]
  - ["cap", 1]
  - ["tart", 1]
objects:
  - room: "porch"
    name: "slug"
    type: "enemy"
    at: [5, 0, 0]
    is: {body: {pos: [5, 0, 0], rise: 0}, present: false, gone: true, solid: false, active: true, pending: false, trapped: false}
    state: {mood: "calm", goal: [0, 0, 0], stroll: 0, rest: 0, dizzy: 0, frozen: 0, knock: 0}
  - room: "porch"
    name: "mat"
    type: "trigger"
    at: [9, 0, 0]
    is: {body: {pos: [9, 0, 0], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {}
  - room: "porch"
    name: "slug/1"
    type: "push_rock"
    at: [5, 0, 0]
    is: {body: {pos: [5, 0, 0], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {direction: [0, 0, 0], sliding: false, flight: 0, melt: 0}
  - room: "yard"
    name: "pond"
    type: "water"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "rock"
    type: "push_rock"
    at: [3, 0, 0]
    is: {body: {pos: [2.5605934, 0, -1.434198], rise: 0}, present: true, gone: false, solid: true, active: false, pending: false, trapped: false}
    state: {direction: [0, 0, 0], sliding: false, flight: 0, melt: 0}
  - room: "yard"
    name: "cube"
    type: "push_rock"
    at: [-4, 0, 0]
    is: {body: {pos: [-8, 0, 0], rise: 0}, present: true, gone: false, solid: true, active: false, pending: false, trapped: false}
    state: {direction: [0, 0, 0], sliding: false, flight: 0, melt: 0}
  - room: "yard"
    name: "lever"
    type: "switch"
    at: [0, 0, 3]
    is: {body: {pos: [0, 0, 3], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {left: 0}
  - room: "yard"
    name: "timer"
    type: "switch"
    at: [0, 0, -3]
    is: {body: {pos: [0, 0, -3], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {left: 8200}
  - room: "yard"
    name: "gate"
    type: "gate"
    at: [6, 0, 8]
    is: {body: {pos: [6, 0, 8], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "plate"
    type: "plate"
    at: [6, 0, 0]
    is: {body: {pos: [6, 0, 0], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "grass"
    type: "grass"
    at: [2, 0, -4]
    is: {body: {pos: [2, 0, -4], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "boulder"
    type: "breakable_rock"
    at: [7, 0, -6]
    is: {body: {pos: [7, 0, -6], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "spot"
    type: "dig_spot"
    at: [0, 0, 0]
    is: {body: {pos: [0, 0, 0], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "berry"
    type: "berry"
    at: [1, 0, 1.5]
    is: {body: {pos: [1, 0, 1.5], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {carrier: 0}
  - room: "yard"
    name: "prize"
    type: "item"
    at: [-2, 1, 6]
    is: {body: {pos: [-2, 1, 6], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {carrier: 0}
  - room: "yard"
    name: "vine"
    type: "coil"
    at: [-2, 0, 4]
    is: {body: {pos: [-2, 0, 4], rise: 0}, present: true, gone: false, solid: false, active: true, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "crank"
    type: "crank"
    at: [4, 0, 4]
    is: {body: {pos: [4, 0, 4], rise: 0}, present: true, gone: false, solid: true, active: false, pending: false, trapped: false}
    state: {wound: 0, kept: 3000, held: false}
  - room: "yard"
    name: "ferry"
    type: "platform"
    at: [-6, 6, 6]
    is: {body: {pos: [0.15000534, 6, 6], rise: 0}, present: true, gone: false, solid: true, active: false, pending: false, trapped: false}
    state: {along: 6.1500053, back: false, wait: 0, crumble: 0}
  - room: "yard"
    name: "drip"
    type: "droplet"
    at: [-1, 0, -6]
    is: {body: {pos: [-1, 0, -6], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "jet"
    type: "geyser"
    at: [-7, 0, -6]
    is: {body: {pos: [-7, 0, -6], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {left: 0}
  - room: "yard"
    name: "frost"
    type: "ice_switch"
    at: [4, 0, -3]
    is: {body: {pos: [4, 0, -3], rise: 0}, present: true, gone: false, solid: false, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/1"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/2"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/3"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/4"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/5"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/6"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/7"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/8"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/9"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/10"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/11"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/12"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/13"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/14"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/15"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/16"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/17"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/18"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/19"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/20"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/21"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/22"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/23"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/24"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/25"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/26"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/27"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/28"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/29"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/30"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/31"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/32"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/33"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/34"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/35"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/36"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/37"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/38"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/39"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/40"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/41"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/42"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/43"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/44"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/45"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/46"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/47"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/48"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/49"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/50"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/51"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/52"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/53"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/54"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/55"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/56"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/57"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/58"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/59"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/60"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/61"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/62"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/63"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "pond/64"
    type: "floe"
    at: [0, -3, -12.5]
    is: {body: {pos: [0, -3, -12.5], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {}
  - room: "yard"
    name: "drip/1"
    type: "push_rock"
    at: [-1, 0, -6]
    is: {body: {pos: [-1, 0, -6], rise: 0}, present: false, gone: true, solid: true, active: false, pending: false, trapped: false}
    state: {direction: [0, 0, 0], sliding: false, flight: 0, melt: 0}
  - room: "yard"
    name: "frost/1"
    type: "ice_zone"
    at: [4, 0, -3]
    is: {body: {pos: [4, 0, -3], rise: 0}, present: false, gone: true, solid: false, active: false, pending: false, trapped: false}
    state: {}
end: true
