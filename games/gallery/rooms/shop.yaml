format: 1
title: Market day
spawn: [0, 0, 0]
on_enter:
  - abilities: [help]
  - {if: berries < 30, then: [{berries: 30}]}
help:
  - The gate opens for customers. Pause to use or wear what you buy.
  - run: offer_way_out
expect: [{without: [help]}, {name: a tart, without: [help], to: tarts_sold, no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: tree, at: [-6, 4, 6]}
  - {look: tree, at: [6, 4, 7]}
  - {look: pine, at: [19, 4, 6]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - type: npc
    name: innkeeper
    look: ladybird
    at: [4, 0, 1.5]
    help: The innkeeper lets out a patch of moss.
    say:
      - inn: 3
        prompt: A nap on the moss? Three berries.
        then: [You snore in harmony.]
        declined: [The moss will wait.]
        short: [Come back with three berries.]
  - type: npc
    name: cricket
    look: cricket
    at: [10, 0, 1.5]
    help: The cricket buys things back at half price.
    say:
      - if: berries < 5 and tarts_sold == 0
        then: ["Spent it all? Have a tart on the house.", {give: tart}, {set: {tarts_sold: 1}}]
      - shop:
          - {item: tart, counter: tarts_sold}
          - {item: honey}
          - {item: badge, counter: badges_sold, limit: 2}
        title: Cricket's stall
        buys: 50
  - {type: gate, name: gate, at: [14, 0, 0], size: [1, 4, 8], opens_with: tarts_sold > 0}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: shop}]}
