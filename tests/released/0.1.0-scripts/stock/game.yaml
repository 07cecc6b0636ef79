format: 1
id: stock
title: Stock
start: ring
enemies:
  - {name: slug, hp: 7, xp: 25, moves: [{inflicts: [poison]}, {inflicts: [sleep]}, {inflicts: [freeze]}]}
  - {name: gnat, hp: 5, flying: true}
  - {name: shell, hp: 8, defence: 1, flippable: true}
