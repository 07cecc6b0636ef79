# Battles that use most of what statuses and moves can do. README.md has the rules of each.
format: 1
id: trefoil-arena
title: The Trefoil Arena
start: ring
data: true
flags: {hard: false}
tuning: {equip_slots: 99, badge_points: 12, points: 20}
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
    statuses: [thrower]
    skills: [pin_volley]
  - name: bram
    title: Bram
    look: beetle
    abilities: [help, slash]
    hp: 20
    basic: {title: Heave, target: front_foe, flips: true, command: {type: press_key}}
    skills: [frost_auger]
  - name: wisp
    title: Wisp
    look: moth
    abilities: [help]
    hp: 20
    basic: {title: Chill, delivery: cast, tags: [ice, underground], command: {type: press_key}}
    statuses: [caster]
    skills: [cold_snap, hailstorm, frost_auger, crack]

# The conditions that need code are in scripts/conditions.lua. An item's hit is not its user's own, and a `pooled` one
# already counts its users' statuses, so those two tags take back what `any` adds.
