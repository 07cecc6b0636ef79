# Battles that use most of what statuses and moves can do. README.md has the rules of each.
format: 1
id: trefoil-arena
title: The Trefoil Arena
start: ring
flags: {hard: false}
members:
  - name: dart
    title: Dart
    look: bee
    abilities: [help, toss]
    hp: 20
    basic:
      title: Fling
      delivery: throw
      missile: boomerang
      clip: toss
      reaches_air: true
      grounds: true
      command: {type: random_press_bar}
  - name: bram
    title: Bram
    look: beetle
    abilities: [help, slash]
    hp: 20
    basic: {title: Heave, target: front_foe, flips: true, command: {type: press_key}}
  - name: wisp
    title: Wisp
    look: moth
    abilities: [help]
    hp: 20
    basic: {title: Chill, delivery: cast, tags: [ice, underground], command: {type: press_key}}

items:
  - {name: bun, title: Seed bun, description: Restores 8 health., look: tart, use: {target: ally, heal: 8}}

enemies:
  - {name: dummy, title: Straw dummy, description: It never hits back., hp: 99, xp: 0, moves: [{when: "false"}]}
