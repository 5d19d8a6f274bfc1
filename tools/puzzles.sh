#!/bin/sh
# Usage: [ROUNDS=N] [GAMES=140] [PICKS=N] [SEED=1] tools/puzzles.sh GAME
# Mines a game's puzzles on one core, and rewrites web/puzzles/GAME.txt. Each round plays GAMES games and adds
# up to PICKS puzzles. Work is kept in the build folder, so a run that was stopped, or is given more rounds,
# goes on.
set -eu

game=${1:?usage: puzzles.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
work=$build/puzzles/$game-${SEED:-1}
build_targets find_puzzles pick_puzzles
mkdir -p "$work"

# A game of Space gives far fewer puzzles.
case $game in
space) : "${ROUNDS:=14}" "${PICKS:=43}" ;;
*) : "${ROUNDS:=6}" "${PICKS:=100}" ;;
esac

for round in $(seq "$ROUNDS"); do
    found=$work/found-$round
    if [ ! -e "$found" ]; then
        "$build/tools/find_puzzles" "$game" "${GAMES:-140}" $((${SEED:-1} * 1000 + round)) >"$work/partial"
        mv "$work/partial" "$found"
    fi
    for earlier in $(seq "$round"); do cat "$work/found-$earlier"; done |
        "$build/tools/pick_puzzles" "$game" $((round * PICKS)) "$work/journal"
done

{
    echo 'orrery-puzzles 1'
    awk -F '\t' '$2 > 0' "$work/journal" | LC_ALL=C sort
} >"web/puzzles/$game.txt"
