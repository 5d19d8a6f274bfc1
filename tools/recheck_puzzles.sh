#!/bin/sh
# Usage: tools/recheck_puzzles.sh GAME
# Confirms afresh each shipped puzzle that wins material, and moves the unsound to web/puzzles/withdrawn/GAME.txt.
set -eu

game=${1:?usage: recheck_puzzles.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
shipped=web/puzzles/$game.txt
withdrawn=web/puzzles/withdrawn/$game.txt
build_targets recheck_puzzles

[ -e "$withdrawn" ] || head -n 1 "$shipped" >"$withdrawn"
{
    head -n 1 "$shipped"
    tail -n +2 "$shipped" | "$build/tools/recheck_puzzles" "$game" "$withdrawn"
} >"$build/rechecked"
mv "$build/rechecked" "$shipped"
