#!/usr/bin/env bash
# run.sh [SECONDS [NAMES]] runs the fuzzers that ./dev fuzz has built, side by side. What they learn stays in
# build/fuzz/corpus, and their logs and findings in build/fuzz/found.
set -euo pipefail
shopt -s nullglob globstar
cd "$(dirname "$0")/.."
out=$PWD/build/fuzz
seconds=${1:-600}
names=("${@:2}")
((${#names[@]})) || mapfile -t names < <(basename -s .c fuzz/fuzz_*.c | cut -d_ -f2-)

# Stores standard input in the corpus.
keep() {
    seeds=$((seeds + 1))
    cat >"$corpus/seed_$seeds"
}

keep_files() {
    for file; do keep <"$file"; done
}

seed() {
    local corpus=$out/corpus/$1 seeds=0 file
    mkdir -p "$corpus"
    keep_files fuzz/seeds/"$1"/*
    case $1 in
    room | import) keep_files games/*/room.yaml games/*/rooms/*.yaml tests/sim/battles/*.yaml ;;
    game)
        for file in {games,tests}/**/game.yaml; do
            keep < <(cd "${file%/*}" && head -v -c 1M -- *.{yaml,yarn,csv} */*.{yaml,yarn,csv})
        done
        # The gallery is too large to be one input.
        for file in games/gallery/rooms/*.yaml; do
            keep < <(echo '==> game.yaml <==' && cat games/gallery/game.yaml - "$file" <<<'==> rooms/hall.yaml <==')
        done
        ;;
    archive)
        for file in tests/games/*/game.yaml; do
            python3 -m zipfile -c "$out/seed.zip" "${file%/*}"
            keep <"$out/seed.zip"
        done
        ;;
    inputs) keep_files {games,tests}/**/*.inputs ;;
    yarn) keep_files {games,tests}/**/*.yarn ;;
    script) keep_files {games,tests}/**/*.lua ;;
    svg) keep_files assets/ui/*.svg ;;
    art) keep_files assets/looks/*/look.yaml assets/themes/* ;;
    esac
}

fuzz() {
    local log=$out/found/$1.log status=0 TIMEFORMAT='%0R s, %0U+%0S s of CPU'
    seed "$1"
    # GLib's own allocator would hide its blocks from the sanitizer.
    { time G_SLICE=always-malloc "$out/fuzz/fuzz_$1" "$out/corpus/$1" -dict="$out/words" -max_len=8192 -len_control=0 \
        -timeout=60 -max_total_time="$seconds" -print_final_stats=1 -artifact_prefix="$out/found/$1-" &>"$log" || status=$?; } \
        2>"$log.time"
    ((status == 0)) || tail -n 60 "$log"
    echo "$1: exit $status, $(<"$log.time"), $(awk '/executed_units/ { print $2 }' "$log") runs"
    return "$status"
}

mkdir -p "$out/found"
# The manual has every key, type and value in backquotes.
{
    grep -ohE $'`[-@a-z_.:<>#$]+[` (]' docs/*.md | tr -d '` ('
    printf '%s\n' 100000 -100000 2147483647 -2147483648 0.00001 1e-30 1e30 '[]' '{}'
} | sort -u | sed 's/.*/"&"/' >"$out/words"

jobs=()
for name in "${names[@]}"; do
    fuzz "$name" &
    jobs+=($!)
done
status=0
for job in "${jobs[@]}"; do
    wait "$job" || status=1
done
exit "$status"
