# Battles that use most of what statuses and moves can do. README.md has the rules of each.
format: 1
id: trefoil-arena
title: The Trefoil Arena
start: ring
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
statuses:
  - name: poison
    announcement: Poisoned!
    icon: poison
    tint: "#e2c4ff"
    drift: fx_poison
    tags: [harmful]
    turns: 2
    ends: round_end
    again: add
    turn_damage: min(hp() - 1, max(1, min((max_hp() - 1) / 10, 3 - is_enemy())))
  - {name: flipped, turns: 1, ends: turn_start, no_defence: true, stops_acting: true}
  - {name: wobbly, icon: swirl, announcement: Wobbling!, turns: 1, ends: turn_start, broken_by: [flip, ground]}
  - name: attack_up
    title: Attack up
    icon: sword_up
    tags: [helpful]
    turns: 2
    ends: round_end
    again: add
    damage_dealt: {any: 1, item: -1, pooled: -1}
  - name: attack_down
    title: Attack down
    icon: sword_down
    tags: [harmful]
    turns: 2
    ends: round_end
    again: add
    damage_dealt: {any: -1, item: 1, pooled: 1}
  - name: defence_up
    title: Defence up
    icon: shield_up
    tags: [helpful]
    turns: 2
    ends: round_end
    again: add
    defence: 1
  - name: defence_down
    title: Defence down
    description: Takes 1 off defence. Only a member's can go below 0.
    icon: shield_down
    tags: [harmful]
    turns: 2
    ends: round_end
    again: add
    defence: -(not is_enemy() or defence() + status(defence_up) + status(numb) > 0)
  - name: charge
    announcement: Charged!
    icon: charge
    max_stacks: 3
    spent_by: [any]
    damage_dealt: {any: stacks(), item: -stacks(), pooled: -stacks()}
  - name: inked
    icon: ink
    tint: "#b090e0"
    tags: [harmful]
    turns: 3
    ends: round_end
    when: not is_enemy()
    forbids: [skill]
  - {name: sticky, icon: web, tags: [harmful], turns: 3, ends: round_end, forbids: [item]}
  - name: taunted
    icon: anger
    turns: 2
    ends: round_end
    when: not is_enemy()
    forbids: [skill, item, pass, passed_to]
  - name: sturdy
    icon: stone
    tags: [helpful]
    turns: 1
    ends: round_end
    damage_taken: {any: -3}
    immune: [harmful]
    forbids: [passed_to]
  - {name: bubble, icon: bubble, tags: [helpful], turns: 1, ends: round_end, resists: {any: 9999}, immune: [harmful]}
  - {name: regen, title: Mending, icon: heart_up, tags: [helpful], turns: 3, ends: round_end, again: add, turn_heal: 2}
  - {name: refresh, title: Refreshed, icon: leaf, tags: [helpful], turns: 3, ends: round_end, again: add, turn_points: 2}
  - name: brace
    title: Braced
    icon: reflect
    tags: [helpful]
    turns: 1
    ends: round_end
    max_stacks: 9
    damage_taken: {any: -stacks()}
  - {name: halted, icon: lock, clip: hurt, stops_acting: true}
  # Natures, which say who learns the skill of a badge that the whole party wears.
  - {name: thrower}
  - {name: caster}
  # Badges. Those that need code are in scripts/badges.lua.
  - {name: knows_hearten, when: status(caster), grants: [hearten]}
  - {name: knows_haymaker, when: status(thrower), grants: [haymaker]}
  - {name: knows_wind_up, grants: [wind_up]}
  - {name: spite, when: status(poison), damage_dealt: {any: stacks(), item: -stacks(), pooled: -stacks()}}
  - {name: vanguard, when: place() == 1, defence: stacks()}
  - {name: second_wind, when: hp() <= 4, extra_turns: 1}

items:
  - name: bun
    title: Seed bun
    description: Restores 8 health.
    look: tart
    use: {target: ally, heal: 8, tags: [food]}
  - name: stew
    title: Big stew
    description: Restores 4 health to all.
    look: honey
    use: {target: all_allies, heal: 4, tags: [feast]}
  - name: toadstool
    title: Toadstool
    description: It is poisonous.
    use: {target: ally, inflicts: [poison], tags: [tainted]}
  - name: cheer_badge
    title: Cheer badge
    description: Teaches Wisp to hearten an ally.
    look: badge
    equip: {statuses: [knows_hearten], cost: 1, party: true}
  - name: slugger_badge
    title: Slugger badge
    description: Teaches Dart the haymaker.
    look: badge
    equip: {statuses: [knows_haymaker], cost: 1, party: true}
  - name: spring_badge
    title: Spring badge
    description: Teaches its wearer to wind up.
    look: badge
    equip: {statuses: [knows_wind_up], cost: 1}
  - name: spite_badge
    title: Spite badge
    description: Hits harder while poisoned.
    look: badge
    equip: {statuses: [spite], cost: 2, copies: 2}
  - name: vanguard_badge
    title: Vanguard badge
    description: Adds defence in front.
    look: badge
    equip: {statuses: [vanguard], cost: 2, copies: 2}
  - name: nettle_badge
    title: Nettle badge
    description: Passes poison on to foes that touch.
    look: badge
    equip: {statuses: [nettle], cost: 1}
  - name: poise_badge
    title: Poise badge
    description: Heals on a super block.
    look: badge
    equip: {statuses: [poise], cost: 2, copies: 2}
  - name: second_wind_badge
    title: Second wind badge
    description: Gives an extra turn near defeat.
    look: badge
    equip: {statuses: [second_wind], cost: 2}
  - name: queasy_badge
    title: Queasy badge
    description: Food poisons its wearer.
    look: badge
    equip: {statuses: [queasy], cost: 0}
  - name: tainted_pins_badge
    title: Tainted pins badge
    description: Pins carry poison.
    look: badge
    equip: {statuses: [tainted_pins], cost: 1, party: true}
  - name: thrift_badge
    title: Thrift badge
    description: Skills cost 1 less.
    look: badge
    equip: {statuses: [thrift], cost: 3, copies: 2}

moves:
  # The party's. Those that need code are in scripts/skills.lua.
  - {name: wind_up, description: Gains a full charge., cost: 4, target: self, delivery: cast, inflicts: {charge: 3}}
  - {name: hearten, description: Raises an ally's attack., cost: 2, target: ally, delivery: cast, inflicts: [attack_up]}
  - name: crack
    description: Lowers a foe's defence.
    cost: 2
    delivery: cast
    damage: 0
    tags: [air, underground]
    inflicts: [defence_down]
  # The enemies' moves that need no code.
  - {name: star, delivery: throw, missile: boomerang, windup: 40}
  - {name: blast_mine, missile: blast, windup: 48, damage: 3}
  - {name: sleep_mine, missile: spore, windup: 48, damage: 2, inflicts: [sleep], turns: 2}
  - {name: numb_mine, missile: spore, windup: 48, damage: 2, inflicts: [numb], turns: 2}
  - {name: frost_mine, missile: icicle, windup: 48, damage: 2, inflicts: [freeze], turns: 2}
  - {name: poison_mine, missile: spore, windup: 48, damage: 2, inflicts: [poison], turns: 2}
  - {name: ink_mine, missile: droplet, windup: 48, damage: 2, inflicts: [inked], turns: 3, despite_block: true}
  - {name: lob, delivery: cast, missile: droplet, windup: 55, damage: 2, delay: 1}
  - {name: squash, windup: 51}
  - {name: cudgel, windup: 40}
  - {name: pound, target: all_foes, windup: 41, power: -1}
  - {name: gore, power: 1}
  - {name: undermine, delivery: cast, missile: mound, windup: 50, power: 2}
  - {name: pebble, delivery: throw, missile: pebbles, windup: 48, damage: 3}
  - {name: stampede, target: all_foes, windup: 33, power: 1}
  - {name: swoop, target: all_foes, windup: 40}
  - name: fumes
    target: all_foes
    delivery: cast
    missile: spore
    command: {type: tapping_key, timer: 165}
    power: -1
    inflicts: [poison]
    turns: 2
  - name: cold_wind
    target: all_foes
    delivery: cast
    missile: gust
    command: {type: tapping_key, timer: 165}
    inflicts: [freeze]
    turns: 2
  - name: cling
    grapples: true
    command: {type: tapping_key, timer: 0}
    hits: 99
    interval: 75
    damage: 1
    pierces: true
    drain: 100
  - name: fumes_hard
    title: Fumes
    target: all_foes
    delivery: cast
    missile: spore
    command: {type: tapping_key, timer: 165, drain: 1.25}
    power: -1
    inflicts: [poison]
    turns: 2
  - name: cold_wind_hard
    title: Cold wind
    target: all_foes
    delivery: cast
    missile: gust
    command: {type: tapping_key, timer: 165, drain: 1.25}
    inflicts: [freeze]
    turns: 2
  - name: cling_hard
    title: Cling
    grapples: true
    command: {type: tapping_key, timer: 0, drain: 1.25}
    hits: 99
    interval: 75
    damage: 1
    pierces: true
    drain: 100

enemies:
  - {name: dummy, title: Straw dummy, description: It never hits back., look: scarecrow, hp: 99, xp: 0, moves: [{when: "false"}]}
  - name: cutpurse
    title: Cutpurse
    description: Hit it to get your things back, before it runs.
    look: cricket
    hp: 8
    statuses: [light_fingered]
    moves:
      - {move: filch, weight: 4}
      - {move: star, weight: 6, when: not hard}
      - {move: star, weight: 6, when: hard, windup: 22}
  - name: angler
    title: Angler
    description: Its mines go off a turn later.
    look: ant
    hp: 14
    attack: 4
    moves: [angle]
  - name: dune_eel
    title: Dune eel
    description: Beat its tail, and it topples.
    look: slug
    scale: 1.8
    hp: 40
    attack: 3
    defence: 1
    statuses: [regrows]
    parts: [eel_tail]
    moves: [nip]
  - name: eel_tail
    title: Eel's tail
    description: Its bubbles come down a turn later.
    look: slug
    offset: [2.5, 0, 0]
    hp: 6
    statuses: [eel_tail]
    moves:
      - {move: lob, when: not hard}
      - {move: lob, when: hard, damage: 3, windup: 45}
  - name: smogcap
    title: Smogcap
    description: Its smog numbs all but fungi, which it heals.
    look: puffcap
    scale: 1.5
    hp: 16
    attack: 3
    tags: [fungus]
    moves:
      - {move: smog, weight: 3 + hard}
      - {move: squash, weight: 7 - hard}
  - {name: sporeling, title: Sporeling, look: puffcap, scale: 0.8, hp: 4, tags: [fungus], moves: [flit]}
  - name: cudgeller
    title: Cudgeller
    description: It takes every blow to its clan to heart.
    look: ladybird
    hp: 12
    attack: 4
    tags: [clan]
    statuses: [clannish]
    moves:
      - {move: cudgel, weight: 3}
      - {move: pound, weight: 1}
  - name: dangler
    title: The Dangler
    description: She moves twice. Knock her off her thread.
    look: boss_spider
    hp: 40
    turns: 2
    xp: 30
    moves: [dangle]
    triggers:
      - when: hp() > 0 and hp() < max_hp() / 2
        steps: ["Dinner guests! Come in.", {affect: self, cures: [harmful]}, {summon: roller}, {summon: sporeling}]
  - {name: roller, title: Roller, look: pillbug, hp: 5, defence: 1, flippable: true}
  - name: manylegs
    title: Manylegs
    description: It grows fiercer as it weakens.
    look: pillbug
    scale: 2
    hp: 60
    attack: 3
    xp: 50
    statuses: [unyielding]
    moves: [writhe]
  - name: tomb_warden
    title: Tomb Warden
    description: It turns from sand to ice and back, every two turns.
    look: enemy
    scale: 1.6
    hp: 40
    attack: 3
    xp: 50
    moves: [ward]
  - {name: sand_wall, title: Sand wall, look: boulder, hp: 5, xp: 0, minion: true, moves: [{when: "false"}]}
  - {name: ice_wall, title: Ice wall, look: ice_pillar, hp: 5, xp: 0, minion: true, moves: [{when: "false"}]}
  - name: copycat
    title: Copycat
    description: It fights as whoever it last dreamed of.
    look: gnat
    scale: 1.3
    hp: 50
    xp: 50
    moves:
      - {move: as_beetle, weight: 4}
      - {move: flit, weight: 4}
      - {move: as_shroud, weight: 3}
      - {move: pips, weight: 2}
      - {move: briar, weight: 3}
