format: 1
id: a-letter-for-spring
title: A Letter for Spring
start: village
title_music: title
battle_music: battle
party: [bee]
abilities: [help]
help_speaker: beetle
flags: {berries: 5}

members:
  - name: bee
    title: Tansy
    look: tansy
    abilities: [help, toss, halt, fly]
    hp: 8
    basic:
      title: Air Mail
      description: Hits any foe, and knocks a flier down.
      delivery: throw
      missile: boomerang
      clip: toss
      windup: 18
      reaches_air: true
      grounds: true
      command: {type: random_press_bar}
    skills:
      - title: Return to Sender
        description: Three light hits on any foe, past its defence.
        cost: 3
        delivery: throw
        missile: boomerang
        clip: toss
        windup: 18
        reaches_air: true
        grounds: true
        power: -1
        hits: 3
        interval: 20
        pierces: true
        command: {type: long_random_bar, need: 3}
      - title: Get Well Card
        description: Restores 4 health to a friend, and cures poison.
        cost: 2
        target: ally
        delivery: cast
        clip: cheer
        windup: 18
        heal: 4
        cures: [poison]
        command: {type: multi_press_bar}
  - name: beetle
    title: Burl
    look: burl
    abilities: [help, slash, dash, horn_dash, dig]
    hp: 10
    basic:
      title: Prune
      description: Hits the front foe, and can turn it over.
      target: front_foe
      clip: slash
      windup: 15
      flips: true
      command: {type: hold_key_countdown}
    skills:
      - title: Plough
        description: Charges through every foe on the ground.
        when: ability(dash)
        cost: 4
        target: all_foes
        clip: dash
        windup: 15
        flips: true
        command: {type: tapping_key, key: left_right}
  - name: moth
    title: Nim
    look: nim
    abilities: [help, freeze, icicle, shield]
    hp: 8
    basic:
      title: Icicle
      description: Hits any foe on the ground.
      delivery: cast
      missile: icicle
      clip: freeze
      windup: 20
      command: {type: random_press_key_timer}
    skills:
      - title: Cold Snap
        description: Hits any foe, and freezes it for a turn.
        cost: 3
        delivery: cast
        missile: icicle
        clip: freeze
        windup: 20
        reaches_air: true
        inflicts: [freeze]
        turns: 1
        command: {type: crosshairs, speedup: 8}

items:
  - {name: letter, title: The last letter, description: To whoever is keeping Spring., look: letter, key: true}
  - {name: cave_key, title: Frosty key, description: It sticks to your fingers., look: key, key: true}
  - {name: tart, title: Berry tart, description: Restores 4 health., look: tart, price: 4, use: {target: ally, heal: 4}}
  - name: big_tart
    title: Picnic tart
    description: Restores 5 health to everyone.
    look: big_tart
    price: 12
    use: {target: all_allies, heal: 5}
  - {name: honey, title: Honey drop, description: Restores 4 points., look: honey, price: 5, use: {target: self, points: 4}}
  - name: mint
    title: Mint sprig
    description: Brings a fallen friend round, with 5 health.
    look: mint
    price: 8
    use: {target: fallen_ally, heal: 5}
  - {name: acorn_cap, title: Acorn cap, description: Adds 3 to health., look: acorn_cap, price: 10, equip: {hp: 3}}
  - {name: thorn_pin, title: Thorn pin, description: Adds 1 to attack., look: thorn_pin, price: 20, equip: {attack: 1}}
  - name: wool_scarf
    title: Red scarf
    description: Adds 1 to defence. Somebody knitted it well.
    look: wool_scarf
    price: 20
    equip: {defence: 1}

enemies:
  - {name: slug, title: Slug, look: slug, description: Slow and soft., hp: 4, berries: 2, xp: 10}
  - name: gnat
    title: Gnat
    look: gnat
    description: It flies. Tansy can knock it down.
    hp: 4
    flying: true
    berries: 3
    xp: 10
    moves: [{windup: 30}]
  - name: pillbug
    title: Pillbug
    look: pillbug
    description: Hard on top. Burl can turn it over.
    hp: 5
    defence: 2
    flippable: true
    berries: 4
    xp: 15
    moves: [{target: front_foe, windup: 55, power: 1}]
  - name: puffcap
    title: Puffcap
    look: puffcap
    description: Block its spores, or doze off.
    hp: 4
    berries: 3
    xp: 15
    moves: [{delivery: cast, missile: spore, windup: 50, damage: 1, inflicts: [sleep], turns: 1}]
  - name: wool_moth
    title: Wool moth
    look: wool_moth
    description: She knitted it herself. It flies.
    hp: 3
    attack: 1
    flying: true
    xp: 0
    moves: [{windup: 35, power: 1}]
  - name: tatting
    title: Old Tatting
    look: tatting
    description: She is not at home.
    scale: 1.3
    hp: 24
    attack: 3
    immune: [sleep]
    pattern: cycle
    moves:
      - {target: front_foe, windup: 50}
      - {target: self, delivery: cast, when: foes() == 1, steps: ["Knit one, purl one, and fetch.", {summon: wool_moth}]}
      - {target: all_foes, delivery: throw, missile: wool_ball, windup: 60, power: -1}
    triggers:
      - when: health() == 0
        steps:
          - That was my good shawl.
          - {say: "She has got the other four needles out. How interesting!", speaker: moth}
          - {become: tatting_cross}
  - name: tatting_cross
    title: Old Tatting
    look: tatting_cross
    description: All six needles. Block each one.
    scale: 1.4
    hp: 22
    attack: 3
    immune: [sleep]
    xp: 50
    pattern: cycle
    moves:
      - {delivery: throw, missile: needle, windup: 45, hits: 3, interval: 45, power: -1}
      - {target: front_foe, delivery: cast, missile: wool_ball, windup: 55, power: -1, inflicts: [sleep], turns: 1}
      - {target: all_foes, delivery: throw, missile: wool_ball, windup: 60}
    triggers:
      - {when: health() > 0 and health() <= 50, steps: ["Is it me, or is it getting warm in here?", {summon: wool_moth}]}
      - {when: health() == 0, steps: [{say: "Sign here, please.", speaker: bee}, {end_battle: won}]}

prefabs:
  # A timber frame against the wall of a mine.
  pit_prop:
    solids:
      - {min: [-1.5, 0, -0.2], max: [-1.05, 3.1, 0.3], texture: wood, solid: false}
      - {min: [1.05, 0, -0.2], max: [1.5, 3.1, 0.3], texture: wood, solid: false}
      - {min: [-1.9, 3.1, -0.3], max: [1.9, 3.55, 0.4], texture: wood, solid: false}
  # A rock that hops 3 units along x, and cannot clear a stop 0.55 high. Once `solved` holds, it stays at `rests`.
  furrow_rock:
    with: {solved: false, rests: [0, 0, 0]}
    objects:
      - {type: push_rock, name: <name>, at: [0, 0, 0], size: [2, 1.15, 2], mode: rock_x, launch: 6, push: 10, full_arc: true, when: not <solved>}
      - {type: push_rock, name: <name>_at_rest, at: <rests>, size: [2, 1.15, 2], launch: 2, push: 0, when: <solved>}
  # A cube for the pond below. Once `solved` holds, it is gone.
  pond_cube:
    with: {solved: false}
    objects:
      - type: push_rock
        name: <name>
        at: [0, -0.2, 0]
        size: [2, 1.5, 2]
        mode: ice
        push: 14
        stop_at_steps: true
        when: not <solved>
  # A pond five cubes long and three wide, from its west bank. The party steps over its kerb, and a cube with
  # `stop_at_steps` does not. It can be struck from the bank, so all four ways are always open and a slant gains nothing.
  pond:
    with: {solved: false}
    solids:
      - {min: [0, -4, -3], max: [10, -0.2, 3], top: ice, surface: no_dig}
      - {min: [0, -4, -5.5], max: [10, 0, -3], top: snow}
      - {min: [0, -4, 3], max: [10, 0, 6], top: snow}
      - {min: [-0.4, -0.2, -3.4], max: [10.4, 0.05, -3], texture: wood}
      - {min: [-0.4, -0.2, 3], max: [10.4, 0.05, 3.4], texture: wood}
      - {min: [-0.4, -0.2, -3], max: [0, 0.05, 3], texture: wood}
      - {min: [10, -0.2, -3], max: [10.4, 0.05, 3], texture: wood}
    objects:
      - {type: ice_zone, name: <name>_ice, at: [5, -1.15, 0], size: [10, 3, 6]}
      - {type: camera_zone, name: <name>_view, at: [5, -1, 0], size: [16, 8, 12], pitch: 38, distance: 20}
      - type: npc
        name: <name>_bell
        title: Sweeper's bell
        look: bell
        at: [-2.6, 0, 4.4]
        inspect: true
        help: That bell has the pond swept. Everything goes back where it was.
        say:
          - if: <solved>
            then: A card hangs from it. "Rink closed. Somebody won."
            else:
              - prompt: A card hangs from it. "Ring to have the ice swept."
                choose:
                  - {option: Ring it, then: [{sound: ready}, {play: active, ticks: 30}, {warp: here, at: [-2.6, 0, 2]}]}
                  - {option: Leave it}
