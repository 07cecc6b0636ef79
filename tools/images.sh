#!/usr/bin/env bash
# Draws the README's pictures from the example's walkthrough. Each is placed by an event, so it survives a new route.
# shellcheck source=tools/example.sh
. "$(dirname "$0")/example.sh"
example run $game/walkthrough.inputs --trace >"$work/trace"

# ROOM EVENT N: the tick of the Nth such event in that room.
tick_of() {
    grep -F "\"room\":\"$1\"" "$work/trace" | grep -E "\"events\":\[[^]]*\"$2[\":]" | sed -nE "$3s/^\{\"tick\":([0-9]+).*/\1/p" | grep .
}

# NAME SIZE FIRST LAST: every third tick, which is 20 frames a second.
draw() {
    example play --inputs $game/walkthrough.inputs --size "$2" --screenshot "$work/$1.png" --frames "$3,$4,3"
}

# ROOM EVENT N BEFORE AFTER
clip() {
    local tick
    tick=$(tick_of "$1" "$2" "$3")
    draw film 640x360 $((tick - $4)) $((tick + $5))
}

# ROOM EVENT N AFTER
still() {
    local tick
    tick=$(($(tick_of "$1" "$2" "$3") + $4))
    draw "$1" 1280x720 $tick $tick
    cwebp -quiet -q 82 "$work/$1"-*.png -o "docs/images/$1.webp"
}

clip field slash 3 20 75
clip rink slash 1 25 70
clip deeps break 1 30 35
clip isles fly 3 -25 120
clip cosy success 3 50 65
img2webp -loop 0 -lossy -kmax 1 -q 45 -m 6 -d 50 "$work"/film-*.png -o docs/images/film.webp

still village say 5 44
still rink slash 7 20
still isles fly 3 80
still cosy windup 16 22
