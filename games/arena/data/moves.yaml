format: 1
moves:
  # The party's. Those that need code are in scripts/skills.lua.
  - {name: wind_up, description: Gains a full charge., cost: 4, target: self, delivery: cast, inflicts: {charge: 3}}
  - {name: hearten, description: Raises an ally's attack., cost: 2, target: ally, delivery: cast, inflicts: [attack_up]}
  - name: crack
    description: Lowers a foe's defence.
    cost: 2
    delivery: cast
    damage: 0
    tags: [air, underground]
    inflicts: [defence_down]
  # The enemies' moves that need no code.
  - {name: star, delivery: throw, missile: boomerang, windup: 40}
  - {name: blast_mine, missile: blast, windup: 48, damage: 3}
  - {name: sleep_mine, missile: spore, windup: 48, damage: 2, inflicts: [sleep], turns: 2}
  - {name: numb_mine, missile: spore, windup: 48, damage: 2, inflicts: [numb], turns: 2}
  - {name: frost_mine, missile: icicle, windup: 48, damage: 2, inflicts: [freeze], turns: 2}
  - {name: poison_mine, missile: spore, windup: 48, damage: 2, inflicts: [poison], turns: 2}
  - {name: ink_mine, missile: droplet, windup: 48, damage: 2, inflicts: [inked], turns: 3 - blocked(), despite_block: true}
  - {name: lob, delivery: cast, missile: droplet, windup: 55, damage: 2, delay: 1}
  - {name: squash, windup: 51}
  - {name: cudgel, windup: 40}
  - {name: pound, target: all_foes, windup: 41, power: -1}
  - {name: gore, power: 1}
  - {name: undermine, delivery: cast, missile: mound, windup: 50, power: 2}
  - {name: pebble, delivery: throw, missile: pebbles, windup: 48, damage: 3}
  - {name: stampede, target: all_foes, windup: 33, power: 1}
  - {name: swoop, target: all_foes, windup: 40}
  - name: fumes
    target: all_foes
    delivery: cast
    missile: spore
    command: {type: tapping_key, timer: 165}
    power: -1
    inflicts: [poison]
    turns: 2
  - name: cold_wind
    target: all_foes
    delivery: cast
    missile: gust
    command: {type: tapping_key, timer: 165}
    inflicts: [freeze]
    turns: 2
  - name: cling
    grapples: true
    command: {type: tapping_key, timer: 0}
    hits: 99
    interval: 75
    damage: 1
    pierces: true
    drain: 100
  - name: fumes_hard
    title: Fumes
    target: all_foes
    delivery: cast
    missile: spore
    command: {type: tapping_key, timer: 165, drain: 1.25}
    power: -1
    inflicts: [poison]
    turns: 2
  - name: cold_wind_hard
    title: Cold wind
    target: all_foes
    delivery: cast
    missile: gust
    command: {type: tapping_key, timer: 165, drain: 1.25}
    inflicts: [freeze]
    turns: 2
  - name: cling_hard
    title: Cling
    grapples: true
    command: {type: tapping_key, timer: 0, drain: 1.25}
    hits: 99
    interval: 75
    damage: 1
    pierces: true
    drain: 100

