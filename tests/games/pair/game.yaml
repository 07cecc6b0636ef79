# A party that is not the default one, with the abilities split differently and a higher jump.
format: 1
id: pair
title: Cricket and Snail
members:
  - {name: cricket, title: Cricket, look: beetle, abilities: [help, slash, fly]}
  - {name: snail, title: Snail, look: moth, abilities: [help, toss, dig]}
help_speaker: snail
start: yard
tuning: {jump_speed: 14}
items:
  - {name: key, title: Brass key, description: It is warm.}
flags: {berries: 3, visits: 0}
