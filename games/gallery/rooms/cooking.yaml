format: 1
title: Two things in a pot
spawn: [0, 0, 0]
on_enter:
  - abilities: [help]
  - {if: not item(tart), then: [{give: tart}]}
  - {if: not item(honey), then: [{give: honey}]}
help:
  - Put a tart and some honey in the pot. Pause afterwards to read the recipe book.
  - run: offer_way_out
expect: [{without: [help]}]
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
  - {look: barrel, at: [0.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: npc, name: pot, look: cooking_pot, at: [4, 0, 1.5], say: [{cook: true}]}
  - type: npc
    name: ladybird
    look: ladybird
    at: [9, 0, 1.5]
    say:
      - The gate opens at the smell of a honey tart. Honey alone only makes toffee.
      - teach_recipe: toffee
  - {type: gate, name: gate, at: [14, 0, 0], size: [1, 4, 8], opens_with: knows_recipe("honey_tart")}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: cooking}]}
