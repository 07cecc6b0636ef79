#!/usr/bin/env bash
# Writes games/example/walkthrough.inputs. The solver finds each leg, and the two story battles are fought.
# shellcheck source=tools/example.sh
. "$(dirname "$0")/example.sh"
so_far=$work/so_far.inputs

go() {
    local target
    for target; do
        echo "To $target" >&2
        example solve --after "$so_far" --to "$target" --seconds 600 --route "$work/next.inputs" >&2
        mv "$work/next.inputs" "$so_far"
    done
}

# Presses jump until the state has this in it: through talk, and through a battle of plain attacks whose commands play themselves.
fight_until() {
    local presses
    echo '@battles fought' >>"$so_far"
    for ((presses = 0; presses < 400; presses++)); do
        printf '1 jump\n39\n' >>"$so_far"
        example run "$so_far" | grep -qF "$1" && return
    done
    echo "The state never had $1" >&2
    exit 1
}

printf '@commands auto\n@enemies still\n1\n' >"$so_far"
go village_bell_rung
printf '60\n1 jump\n60\n1 jump\n60\n1 help\n60\n' >>"$so_far"
go east object:ambush
fight_until '"mode":"field"'
go east
go vine field_gate_open field_halt_taught field_bridge_up east
go rise_met_miller rise_topped met_nim east
go drips_pool_set drips_gate_open east
go rink_first_won rink_second_won east
go deeps_door_wedged item:cave_key deeps_unlocked east
go brambles_over_shelf brambles_gate_open east
go shore_bell_rung shore_met_ferryman east
go narrows_launched narrows_saw_sluice narrows_sluice_stuck east
go isles_landing_up halfway east
go object:doorstep
fight_until '"room":"village"'
go village_picnic_begun end
echo 180 >>"$so_far" # for the closing card
example run "$so_far" --record $game/walkthrough.inputs >/dev/null
