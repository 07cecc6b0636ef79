format: 1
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
