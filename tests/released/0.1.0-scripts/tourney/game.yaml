format: 1
id: tourney
title: Tourney
start: ring
flags: {berries: 5, bout: 0, wins: 0, losses: 0, flights: 0, chimes: 0, taunts: 0}
flee: {type: press_key, delay: 10, window: 20}
party: [ace, tank, mage]
members:
  - name: ace
    look: bee
    abilities: [help, toss]
    hp: 14
    basic: {delivery: throw, reaches_air: true, grounds: true, command: {type: beat, ticks: 20}}
    skills:
      - {title: Flurry, cost: 2, hits: 3, interval: 10, power: -1, reaches_air: true, command: {type: press_key_timer, timer: 30}}
      - {title: Venom, cost: 1, damage: 1, inflicts: [poison], turns: 3, reaches_air: true, delivery: throw, missile: tart}
      - {title: Storm, cost: 3, target: all_foes, delivery: cast, power: 1, when: level() >= 2, reaches_air: true, grounds: true}
      - {title: Focus, cost: 1, target: self, boost_attack: 1, delivery: cast}
  - name: tank
    look: beetle
    abilities: [help, slash]
    hp: 18
    defence: 1
    hp_per_level: 2
    immune: [freeze]
    basic: {target: front_foe, flips: true, windup: 10, command: {type: hold_key_countdown, timer: 8}}
    skills:
      - {title: Drill, description: Goes through., cost: 2, pierces: true, power: 1, clip: slash}
      - {title: Quake, cost: 2, target: all_foes, flips: true, hits: 2, interval: 8, damage: 2, command: {type: tapping_key, timer: 40}}
      - {title: Wall, cost: 2, target: all_allies, boost_defence: 1, delivery: cast, command: {type: beat}}
      - {title: Dent, cost: 1, damage: 0, boost_defence: -2, boost_attack: -1, command: {type: beat}}
  - name: mage
    look: moth
    abilities: [help, freeze]
    hp: 10
    attack: 3
    basic: {delivery: cast, windup: 12, command: {type: random_press_key_timer, timer: 8, window: 20}}
    skills:
      - {title: Frost, cost: 1, delivery: cast, inflicts: [freeze], turns: 2, chance: 70, reaches_air: true, command: {type: beat}}
      - {title: Lull, cost: 2, target: all_foes, damage: 0, inflicts: [sleep, poison], chance: 50, turns: 3, reaches_air: true, delivery: cast}
      - {title: Mend, cost: 1, target: ally, heal: 5, cures: [poison, sleep], delivery: cast, command: {type: beat}}
      - {title: Raise, cost: 2, target: fallen_ally, heal: 5, delivery: cast}
      - {title: Hex, cost: 2, when: lucky(2), damage: 0, delivery: cast, steps: [{become: slug}]}
  - {name: page, look: bee, hp: 5, attack: 1, immune: [sleep]}
items:
  - {name: tart, price: 2, use: {target: ally, heal: 6}}
  - {name: honey, use: {target: self, points: 4}}
  - {name: tonic, use: {target: all_allies, heal: 2, hits: 2, interval: 6, cures: [poison, freeze, sleep]}}
  - {name: salts, use: {target: fallen_ally, heal: 4, boost_attack: 1}}
  - {name: pillow, use: {target: ally, inflicts: [sleep], turns: 2}}
  - {name: bomb, use: {target: all_foes, delivery: throw, damage: 3, pierces: true, reaches_air: true, inflicts: [freeze], chance: 40}}
  - {name: bell, key: true, use: {target: self, when: turn() >= 2, steps: [{wish: 1}]}}
  - {name: cap, equip: {hp: 3, defence: 1}}
  - {name: charm, equip: {immune: [poison, sleep], points: 3}}
  - {name: thorn, equip: {attack: 2, hp: -2}}
enemies:
  - {name: slug, title: Slug, description: Slow., hp: 6, xp: 12, berries: 2, drop: tart, drop_chance: 60, moves: [{inflicts: [poison], turns: 3}]}
  - {name: gnat, hp: 4, attack: 1, flying: true, scale: 0.5, drop: honey}
  - name: shell
    hp: 9
    attack: 3
    defence: 2
    flippable: true
    immune: [poison]
    xp: 15
    drop: salts
    moves:
      - {weight: 3, target: front_foe, windup: 20}
      - {target: self, boost_defence: 1, delivery: cast, windup: 10}
      - {weight: 2, hits: 3, interval: 15, power: -1}
  - name: wisp
    hp: 10
    flying: true
    flippable: true
    immune: [freeze]
    turns: 2
    xp: 20
    drop: tonic
    moves:
      - {weight: 2, delivery: throw, inflicts: [freeze], chance: 60, windup: 20}
      - {target: all_foes, delivery: cast, damage: 0, inflicts: [sleep], chance: 40, turns: 3, windup: 20}
      - {pierces: true, hits: 2, interval: 2, damage: 1, boost_attack: -1, windup: 20}
  - name: nurse
    hp: 9
    attack: 1
    pattern: cycle
    drop: bomb
    moves:
      - {target: ally, heal: 3, cures: [poison, freeze, sleep], delivery: cast, windup: 10}
      - {target: all_allies, boost_attack: 1, delivery: cast, windup: 10, when: foes() > 1}
      - {windup: 15, inflicts: [sleep]}
    triggers:
      - {when: health() == 0, steps: [{berries: 1}]}
  - name: queen
    hp: 22
    pattern: cycle
    moves:
      - {target: self, delivery: cast, when: foes() < 3, windup: 10, steps: [{summon: gnat}]}
      - {target: front_foe, windup: 20, power: 1}
    triggers:
      - {when: health() <= 50, steps: [Enough., {become: fury, keep_hp: true}]}
  - name: fury
    hp: 22
    attack: 3
    defence: 1
    immune: [sleep, poison]
    xp: 40
    berries: 9
    moves:
      - {weight: 2, hits: 2, interval: 40, inflicts: [poison, freeze], chance: 50}
      - {target: all_foes, delivery: cast, windup: 30}
    triggers:
      - {when: health() == 0, steps: [{become: wisp}]}
      - {when: health() < 30, repeat: true, steps: [{wish: 2}]}
  - {name: ogre, hp: 30, attack: 7, turns: 2, xp: 60, moves: [{windup: 15}, {target: all_foes, windup: 15, power: -2}]}
  - {name: post, hp: 5, defence: 9, flying: true, moves: [{damage: 0, windup: 5, delivery: cast}]}
events:
  won: [{set: {wins: wins + 1}}]
  next_bout:
    - set: {bout: bout + 1}
    - if: bout % 8 == 1
      then: [{battle: [slug, gnat, shell], won: {run: won}, fled: [{set: {flights: flights + 1}}]}]
    - if: bout % 8 == 2
      then: [{battle: [wisp, nurse], music: none, won: [{run: won}, {give: pillow}]}]
    - if: bout % 8 == 3
      then:
        - battle: [queen]
          can_flee: false
          triggers:
            - {when: turn() == 2, steps: [{join: page}, {say: I will help., speaker: page}]}
            - {when: turn() == 5, steps: [{leave: page}, {take: cap}]}
          won: [{run: won}, {give: cap}]
          lost: [{set: {losses: losses + 1}}, {rest: true}]
    - if: bout % 8 == 4
      then: [{battle: [shell, shell, slug, nurse, wisp], won: {run: won}}, {rest: true}]
    - if: bout % 8 == 5
      then: [{battle: [ogre], won: {run: won}}]
    - if: bout % 8 == 6
      then:
        - battle: [slug, wisp]
          demo: true
          triggers:
            - {when: foes() == 2, repeat: true, steps: [{set: {taunts: taunts + 1}}]}
            - {when: turn() == 2, steps: [{rest: true}, {become: shell, keep_hp: true}, {summon: nurse}]}
            - when: turn() == 4
              steps:
                - choose:
                    - {option: Win., then: [{end_battle: won}]}
                    - {option: Lose., then: [{end_battle: lost}]}
                    - {option: Go., then: [{end_battle: fled}]}
          lost: [{set: {losses: losses + 1}}]
    - if: bout % 8 == 7
      then: [{battle: [nurse, slug, slug, gnat]}, {run: Keeper}]
    - if: bout % 8 == 0
      then:
        - battle: [post]
          can_flee: false
          triggers: [{when: turn() == 14, steps: [{end_battle: fled}]}]
