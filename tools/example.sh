# shellcheck shell=bash
# Sourced by the scripts that work on the example. It goes to the repository's root, and makes a scratch folder.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
game=games/example

# SUBCOMMAND [ARGUMENTS]
example() {
    build/trefoil "$1" "$game" "${@:2}"
}
