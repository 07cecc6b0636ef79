format: 1
title: Thorns
spawn: [0, 0, 0]
on_enter: [{abilities: [help, shield]}]
help:
  - Hold the ability button, and the moth's shield rolls over thorns.
  - run: offer_way_out
expect: [{without: [help], needs: [shield], no_soft_lock: true}]
solids:
  - {min: [-4, -3, -4], max: [24, 0, 4]}
  - {min: [-24, -3, 4], max: [44, 4, 10]}
  - {min: [-24, -3, -4], max: [-4, 4, 4]}
  - {min: [24, -3, -4], max: [44, 4, 4]}
  - {min: [-4, -9, -5], max: [24, 12, -4], hidden: true}
  - {min: [-24, -4, -20], max: [44, -2.5, -4], top: water}
scenery:
  - {look: pine, at: [-6, 4, 7]}
  - {look: pine, at: [3, 4, 6]}
  - {look: pine, at: [13, 4, 8]}
  - {look: pine, at: [22, 4, 6]}
  - {look: bush, at: [-2.5, 0, 3.2]}
  - {look: flower, at: [22.5, 0, 3.2], scale: 0.8}
objects:
  - {type: spikes, name: thorns, at: [9, 0, 0], size: [8, 0.5, 8]}
  - {type: goal, name: goal, at: [21, 0, 0], on_active: [{wait: 60}, {warp: hall, entrance: shield}]}
