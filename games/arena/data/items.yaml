format: 1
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

