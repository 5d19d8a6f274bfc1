#!/bin/bash
# Usage: test_tools.sh FOLDER_OF_TOOLS
# Runs the tools that take hours in earnest for a moment each, so that they keep working.
# shellcheck disable=SC2016 # the single quotes hold awk programs
set -euo pipefail
network=$(dirname "$0")/../src/engine/eval/networks/chess.nnue

# Usage: expect WHAT AWK_PROGRAM < OUTPUT
expect() {
    awk "$2 END { exit !ok }" || {
        echo "expected $1" >&2
        exit 1
    }
}

tuned=$("$1/spsa" 6 200 1)
[ "$tuned" != "$("$1/spsa" 6 200 2)" ]
expect "a value for each tuned parameter" '/^lmr_base [0-9]+$/ { ok = 1 }' <<<"$tuned"
"$1/opening_tree" spherical 40 500 | expect "a heading and 40 positions" '{ ok = NR == 41 }'
"$1/find_traps" spherical 100 1 | expect "a trap that wins" '$2 >= 350 { ok = 1 }'
"$1/self_play" chess 60 50 1 2>/dev/null | "$1/train_chess" 1 "$network" 2>&1 >/dev/null |
    expect "training to start from a network that beats the hand-made evaluation" \
        '/evaluation.s held-out loss is/ { hand_made = $NF } /starts from/ { ok = $NF < hand_made }'
