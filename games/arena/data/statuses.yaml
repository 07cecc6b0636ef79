format: 1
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

