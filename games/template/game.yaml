# yaml-language-server: $schema=schema/game.json
format: 1
# The id names the folder of the players' saves, so keep it once the game is out.
id: new-game
title: New Game
start: meadow
party: [beetle, bee, moth]
# Only these are unlocked at the start.
abilities: [help, slash]
items:
  - {name: key, title: Brass key, description: It opens the gate in the meadow., look: key, key: true}
