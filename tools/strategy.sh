#!/bin/sh
# Usage: [GAMES=400] [NODES=2000] tools/strategy.sh GAME
# Prints what docs/play/strategy.md says of a game: its pieces' values, the commonest traps, and how often
# White wins. Its main lines are those of tools/openings.sh.
set -eu

game=${1:?usage: strategy.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
nodes=${NODES:-2000}
games=$build/strategy-$game.pgn
build_targets orrery self_play piece_values find_traps

echo "Worth in pawns:"
"$build/tools/self_play" "$game" 300 800 77 2>/dev/null | "$build/tools/piece_values" "$game"

echo "Traps:"
"$build/tools/find_traps" "$game" 4000 1

# With equal limits the two games of an opening would be the same game.
echo "Results from White's side:"
rm -f "$games"
"$build/orrery" match --variant "$game" --games "${GAMES:-400}" --concurrency 2 --opening-plies 2 --max-plies 0 \
    --first-limit "nodes=$nodes" --second-limit "nodes=$((nodes + nodes / 20))" --pgn "$games" >/dev/null
sed -n 's/^\[Result "\(.*\)"\]$/\1/p' "$games" | sort | uniq -c
