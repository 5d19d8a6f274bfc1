#!/bin/sh
# Usage: [GAMES=1500] [NODES=2000] [ROUNDS=2] [SEED=1] tools/tune.sh GAME
# Tunes a game's hand-made evaluation on its own play, and rewrites src/engine/eval/weights/GAME.h. Each round
# plays with the weights of the round before, on two cores, and fits all the positions so far. Test the result
# in a match.
set -eu

game=${1:?usage: tune.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
half=$((${GAMES:-1500} / 2))
data=$build/tune/$game
rm -rf "$data"
mkdir -p "$data"

for round in $(seq "${ROUNDS:-2}"); do
    echo "Round $round: self-play" >&2
    build_targets self_play "tune_$game"
    seed=$((${SEED:-1} * 1000 + round * 2))
    "$build/tools/self_play" "$game" "$half" "${NODES:-2000}" "$seed" - >"$data/$round-a.tsv" &
    "$build/tools/self_play" "$game" "$half" "${NODES:-2000}" $((seed + 1)) - >"$data/$round-b.tsv"
    wait $!
    cat "$data"/*.tsv | "$build/tools/tune_$game" >"$data/weights.h"
    cp "$data/weights.h" "src/engine/eval/weights/$game.h"
done
