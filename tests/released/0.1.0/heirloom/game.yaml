format: 1
id: heirloom
title: Heirloom
start: porch
flags: {berries: 20, debt: 5}
items:
  - {name: key, title: Brass key, key: true}
  - {name: cap, title: Cap, equip: {hp: 3}}
  - {name: tart, title: Tart, price: 3, use: {target: ally, heal: 4}}
enemies:
  - {name: slug, hp: 6, attack: 2, xp: 30, berries: 2, drop: tart, moves: [{inflicts: [poison]}]}
