#!/bin/sh
# Usage: [POSITIONS=2000] [NODES=300000] tools/openings.sh GAME
# Rewrites a game's tree of openings, web/openings/GAME.txt. Run it again after a change of network.
set -eu

game=${1:?usage: openings.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
build_targets opening_tree
"$build/tools/opening_tree" "$game" "${POSITIONS:-2000}" "${NODES:-300000}" >"$build/openings-$game.txt"
mv "$build/openings-$game.txt" "web/openings/$game.txt"
