format: 1
title: The Ring
spawn: [0, 0, -2]
solids:
  - {min: [-16, -3, -6], max: [16, 0, 6], top: sand}
  - {min: [-26, -3, 6], max: [26, 3, 10], top: stone, side: wall}
  - {min: [-26, -3, -6], max: [-16, 3, 6], top: stone, side: wall}
  - {min: [16, -3, -6], max: [26, 3, 6], top: stone, side: wall}
  - {min: [-16, -3, -7], max: [16, 9, -6], hidden: true}
on_enter: [{give: bun, count: 3}]
help: Talk to anyone in the row to fight them. The sign turns hard mode on and off.

objects:
  - type: npc
    name: steward
    title: Steward
    look: ladybird
    at: [4, 0, -3]
    say:
      - if: item(cheer_badge)
        then: [Put your badges on in the pause menu.]
        else:
          - Every challenger borrows these.
          - {give: cheer_badge}
          - {give: slugger_badge}
          - {give: spring_badge}
          - {give: spite_badge}
          - {give: vanguard_badge}
          - {give: nettle_badge}
          - {give: poise_badge}
          - {give: second_wind_badge}
          - {give: queasy_badge}
          - {give: tainted_pins_badge}
          - {give: thrift_badge}
          - {give: stew}
          - {give: toadstool}
  - type: npc
    name: sign
    look: sign
    at: [-4, 0, -3]
    inspect: true
    say:
      - prompt: How hard should they fight?
        choose:
          - {option: Normal, then: [{set: {hard: false}}]}
          - {option: Hard, then: [{set: {hard: true}}]}
  - type: npc
    name: dummy
    title: Straw dummy
    look: scarecrow
    at: [4, 0, -3]
    say: [{battle: [dummy]}]
  - type: npc
    name: cutpurse
    title: Cutpurse
    look: cricket
    at: [-14, 0, 3]
    say: [{rest: true}, {battle: [cutpurse, cutpurse]}]
  - type: npc
    name: angler
    title: Angler
    look: ant
    at: [-10.5, 0, 3]
    say: [{rest: true}, {battle: [angler]}]
  - type: npc
    name: smogcap
    title: Smogcap
    look: puffcap
    at: [-7, 0, 3]
    say: [{rest: true}, {battle: [smogcap]}]
  - type: npc
    name: cudgeller
    title: Cudgeller
    look: ladybird
    at: [-3.5, 0, 3]
    say: [{rest: true}, {battle: [cudgeller, cudgeller]}]
  - type: npc
    name: dune_eel
    title: Dune eel
    look: slug
    at: [0, 0, 3]
    say: [{rest: true}, {battle: [dune_eel]}]
  - type: npc
    name: dangler
    title: The Dangler
    look: boss_spider
    at: [3.5, 0, 3]
    say: [{rest: true}, {battle: [dangler]}]
  - type: npc
    name: manylegs
    title: Manylegs
    look: pillbug
    at: [7, 0, 3]
    say: [{rest: true}, {battle: [manylegs]}]
  - type: npc
    name: tomb_warden
    title: Tomb Warden
    look: enemy
    at: [10.5, 0, 3]
    say: [{rest: true}, {battle: [tomb_warden]}]
  - type: npc
    name: copycat
    title: Copycat
    look: gnat
    at: [14, 0, 3]
    say: [{rest: true}, {battle: [copycat]}]
