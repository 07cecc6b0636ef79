# A small room for each ability and object. solutions/ has a way through each.
format: 1
id: trefoil-gallery
title: The Trefoil Gallery
start: hall
# Each of the kit's abilities is unlocked by its own room.
abilities: [help, toss, halt, fly, slash, dash, horn_dash, dig, freeze, icicle, shield]
items:
  - {name: key, title: Brass key, description: It opens one gate in the gallery., look: key, key: true}
  - {name: tart, title: Berry tart, description: Restores 4 health., look: tart, price: 5, use: {target: ally, heal: 4}}
  - name: honey
    title: Honey drop
    description: Restores 3 points.
    look: honey
    price: 6
    use: {target: self, points: 3}
  - {name: badge, title: Star badge, description: Adds 1 to attack., look: badge, price: 12, equip: {attack: 1}}
  - name: dew
    title: Dewdrop
    description: Restores 5 health to a friend, and cures poison.
    use: {target: ally, delivery: cast, windup: 15, heal: 5, cures: [poison]}
  - {name: crown_badge, title: Crown badge, description: A touch beats a slug., look: badge, equip: {party: true}}
  - {name: swift_badge, title: Swift badge, description: The party walks faster., look: badge, equip: {party: true}}
  - {name: honey_tart, title: Honey tart, description: Restores 8 health., look: honey_tart, use: {target: ally, heal: 8}}
  - {name: toffee, title: Toffee, description: Restores 5 points., look: honey, use: {target: self, points: 5}}
  - {name: notebook, title: Notebook, description: It has room for notes on one enemy., look: notebook, use: study}
enemies:
  - {name: slug, title: Slug, look: slug, description: Slow and soft., hp: 4, berries: 2, drop: dew}
  - name: gnat
    title: Gnat
    look: gnat
    description: It flies. Bee can knock it down.
    hp: 4
    flying: true
    berries: 3
    moves: [{windup: 30}]
  - name: pillbug
    title: Pillbug
    look: pillbug
    description: Hard on top. Beetle can turn it over.
    hp: 5
    defence: 2
    flippable: true
    xp: 10
    moves: [{target: front_foe, windup: 55, power: 1}]
  - name: puffcap
    title: Puffcap
    look: puffcap
    description: Block its spores, or doze off.
    hp: 3
    moves: [{delivery: cast, windup: 50, damage: 1, inflicts: [sleep], turns: 1}]
  - name: weaver
    title: The Weaver
    look: boss_spider
    description: She has not woken up properly yet.
    hp: 14
    pattern: cycle
    moves:
      - {target: front_foe, windup: 45}
      - {target: self, delivery: cast, when: foes() < 2, steps: ["Somebody see to the guests.", {summon: puffcap}]}
    triggers:
      - when: health() == 0
        steps: ["That was my best web!", {become: cross_weaver}]
  - name: cross_weaver
    title: The Weaver
    look: boss_spider
    description: Now she is awake.
    scale: 1.2
    hp: 14
    immune: [freeze]
    xp: 40
    berries: 20
    pattern: cycle
    moves:
      - {windup: 40, hits: 2, interval: 45, inflicts: [poison]}
      - {target: all_foes, delivery: cast, windup: 60}
    triggers:
      - {when: health() > 0 and health() <= 50, steps: ["Gnat! Earn your keep!", {summon: gnat}]}
      - {when: health() == 0, steps: ["Enough. Take the path, and mind the threads."]}
events:
  # The rooms' expectations bar `help`, since giving up would be a way out of any soft lock.
  offer_way_out:
    - choose:
        - option: Keep trying
        - {option: Back to the hall, then: [{warp: hall}]}
