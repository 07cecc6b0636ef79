# The game of the recordings beside it, which must replay for ever. Tests edit copies of it.
format: 1
id: recorded
title: An Errand
start: lane
members: [{name: bee}, {name: beetle}, {name: moth}]
items: [{name: key}, {name: tea}]
enemies: [{name: rat, hp: 4, attack: 2, xp: 5, berries: 2, drop: tea}]
flags: {met: 0, debt: 5}
