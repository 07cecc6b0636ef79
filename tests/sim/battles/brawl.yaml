# Every kind of skill, enemy and trigger, for random play.
format: 1
spawn: [0, 0, 0]
solids: [{min: [-9, -1, -9], max: [9, 0, 9]}]
tuning: {level_xp: 8}
members:
  - name: ann
    basic: {reaches_air: true, grounds: true, windup: 1}
    skills:
      - {title: Storm, cost: 3, target: all_foes, hits: 2, interval: 5, command: {type: hold_key_countdown, timer: 4}}
      - {title: Raise, cost: 2, target: fallen_ally, heal: 3}
      - {title: Fetch, target: self, steps: [{join: bob}]}
  - name: bob
    basic: {target: front_foe, flips: true, windup: 1}
    skills:
      - {title: Hex, cost: 1, damage: 0, reaches_air: true, inflicts: [poison, freeze, sleep], chance: 50}
      - {title: Nap, target: self, inflicts: [sleep], boost_attack: 2}
      - {title: Relieve, target: self, steps: [{leave: ann}, {join: ann}]}
      - {title: Curse, steps: [{become: bat, keep_hp: true}, {join: bob, guest: true}]}
items:
  - {name: tea, use: {target: all_allies, heal: 2, points: 2, cures: [poison, sleep]}}
  - {name: bomb, use: {damage: 9, target: all_foes, reaches_air: true}}
enemies:
  - {name: rat, hp: 3, drop: tea, moves: [{windup: 9}, {inflicts: [poison], hits: 2, interval: 3}]}
  - {name: bat, hp: 3, flying: true, flippable: true, turns: 2, drop: bomb, drop_chance: 50}
  - {name: tank, hp: 3, defence: 3, flippable: true, moves: [{inflicts: [freeze], target: front_foe}]}
  - {name: dozer, hp: 2, moves: [{damage: 0, target: all_foes, inflicts: [sleep]}, {target: ally, heal: 1}]}
  - {name: idler, hp: 2, flying: true, moves: []}
  - name: queen
    hp: 4
    pattern: cycle
    moves: [{target: self, steps: [{summon: rat}]}, {target: all_foes}]
    triggers: [{when: health() == 0, steps: [Not yet!, {become: tank}, {stop: true}]}]
on_enter:
  - {give: tea}
  - {give: bomb}
  - {battle: [rat, bat], lost: Lost, fled: Fled}
  - {battle: [tank, dozer], lost: [{rest: true}], fled: Fled}
  - {battle: [queen], can_flee: false, lost: Lost, fled: Fled}
  - {battle: [idler, dozer, rat], triggers: [{when: turn() == 4, steps: [{rest: true}, {end_battle: won}]}]}
  - {battle: [bat, rat, idler, tank, rat], lost: Lost}
flee: {type: hold_key_countdown, timer: 2, points: 2}
