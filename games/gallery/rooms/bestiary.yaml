format: 1
title: Know your slug
spawn: [0, 0, 0]
on_enter:
  - abilities: [help]
  - rest: true
help:
  - Talk to the ladybird, and use her notebook in the battle. Pause afterwards to read about it.
  - run: offer_way_out
expect:
  - {name: the notebook, without: [help], to: notebook}
  - {name: once the slug is studied, without: [help], set: ["studied:slug"]}
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
patches:
  - {from: [-1, 0, 0], to: [22, 0, 0], width: 2.4}
scenery:
  - {look: tree, at: [-6, 4, 6]}
  - {look: pine, at: [7, 4, 7]}
  - {look: tree, at: [19, 4, 6]}
  - {look: bush, at: [0.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - type: npc
    name: ladybird
    look: ladybird
    at: [4, 0, 1.5]
    say:
      - if: in_bestiary("slug")
        then: [A fine entry. The gate is open.]
        else:
          - The gate opens for naturalists. Use this notebook on my slug!
          - {if: not item(notebook), then: [{give: notebook}]}
          - battle: [slug]
  - {type: gate, name: gate, at: [14, 0, 0], size: [1, 4, 8], opens_with: bestiary_count() > 0}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: bestiary}]}
