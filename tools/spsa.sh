#!/bin/sh
# Usage: [PAIRS=100000] [NODES=3000] [SEED=1] tools/spsa.sh
# Tunes the search at full strength, and rewrites its values in src/engine/search/parameters.h. Play a match
# before keeping them.
set -eu

# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
build_targets spsa
"$build/tools/spsa" "${PAIRS:-100000}" "${NODES:-3000}" "${SEED:-1}" >"$build/spsa.txt"
while read -r name value; do
    sed -i -E "s/(P\($name, [^,]+), [^,]+,/\1, $value,/" src/engine/search/parameters.h
done <"$build/spsa.txt"
