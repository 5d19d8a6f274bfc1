#!/bin/sh
# Usage: [GAMES=1200] [NODES=1500] [SEED=1] tools/chances.sh GAME
# Fits a game's winning chances to its own play, and rewrites their line in src/engine/eval/weights/GAME.h.
# Run it again after a change of evaluation or network.
set -eu

game=${1:?usage: chances.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
data=$build/chances/$game
weights=src/engine/eval/weights/$game.h
half=$((${GAMES:-1200} / 2))
seed=$((${SEED:-1} * 2))
mkdir -p "$data"

build_targets self_play fit_chances
"$build/tools/self_play" "$game" "$half" "${NODES:-1500}" $((seed - 1)) >"$data/a.tsv" &
"$build/tools/self_play" "$game" "$half" "${NODES:-1500}" "$seed" >"$data/b.tsv"
wait $!
line=$(cat "$data/a.tsv" "$data/b.tsv" | "$build/tools/fit_chances")
sed "s/^static const Odds .*/$line/" "$weights" >"$data/weights.h"
cp "$data/weights.h" "$weights"
