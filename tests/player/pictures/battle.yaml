format: 1
spawn: [0, 0, 0]
party: [beetle, bee, moth]
solids: [{min: [-9, -1, -9], max: [9, 0, 9]}]
enemies: [{name: rat, look: enemy, hp: 8, attack: 2}]
on_enter: [{battle: [rat, rat]}]
