#!/usr/bin/env bash
# Writes games/example/walkthrough.inputs. The solver finds the way to the end, and each battle on that way is fought.
# shellcheck source=tools/example.sh
. "$(dirname "$0")/example.sh"
so_far=$work/so_far.inputs
route=$work/route.inputs

# COUNT: that many presses of jump, which go through talk, and through a battle of plain attacks.
presses() {
    local i
    for ((i = 0; i < $1; i++)); do
        printf '1 jump\n39\n'
    done
}

# FILE AFTER LAST: those ticks of an inputs file, with the settings that come before and among them.
slice() {
    awk -v after="$2" -v last="$3" '
        /^@(check|digest|seed)/ { next }
        /^@(battles|commands|enemies)/ || (/^@/ && at >= after) { print }
        !/^[0-9]/ { next }
        { from = at > after ? at : after; at += $1; $1 = (at < last ? at : last) - from }
        $1 > 0 { print }
        at >= last { exit }' "$1"
}

# FILE: the ticks before each battle and at its end, a battle to a line.
battles() {
    example run "$1" --trace | awk -F '[:,]' '
        /"mode":"battle"/ { if (!on) printf "%d ", $2 - 1; on = 1; next }
        on { print $2; on = 0 }'
}

{
    printf '@commands auto\n@enemies still\n60\n'
    presses 4
    printf '60\n1 help\n60\n'
    presses 1
} >"$so_far"
example solve --after "$so_far" --whole-game --to end --seconds 1800 --route "$route" >&2

# The room stands still during a battle, so the route goes on after a fought one as it did after the solver's.
: >"$so_far"
done_to=0
while read -r before end; do
    {
        slice "$route" "$done_to" "$before"
        slice "$route" "$before" $((before + 1)) | sed '$i @battles fought'
        presses 400
    } | cat "$so_far" - >"$work/fight.inputs"
    fought=$((${fought:-0} + 1))
    read -r _ fight_end < <(battles "$work/fight.inputs" | sed -n ${fought}p)
    slice "$work/fight.inputs" 0 "$fight_end" >"$so_far"
    done_to=$end
done < <(battles "$route")
slice "$route" "$done_to" 1000000 >>"$so_far"
echo 180 >>"$so_far" # for the closing card
if ! example run "$so_far" --trace | grep -E '"events":\[[^]]*"the_end"' >/dev/null; then
    echo "The route does not reach the end once its battles are fought" >&2
    exit 1
fi
example run "$so_far" --record $game/walkthrough.inputs >/dev/null
