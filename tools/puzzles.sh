#!/bin/sh
# Usage: [COUNT=1500] [ROUNDS=60] [GAMES=140] [SEED=1] tools/puzzles.sh GAME
# Adds puzzles to web/puzzles/GAME.txt, on one core, until it has COUNT and enough of every theme. Each round
# plays GAMES games. Work is kept in the build folder, so a run that was stopped goes on.
set -eu

game=${1:?usage: puzzles.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
work=$build/puzzles/$game-${SEED:-1}
shipped=web/puzzles/$game.txt
withdrawn=web/puzzles/withdrawn/$game.txt
count=${COUNT:-1500}
build_targets find_puzzles pick_puzzles
mkdir -p "$work"

# A published address must go on opening, so what was shipped stays, and what was withdrawn counts as refused.
[ -e "$work/journal" ] || {
    [ ! -e "$shipped" ] || tail -n +2 "$shipped"
    [ ! -e "$withdrawn" ] || awk -F '\t' -v OFS='\t' 'NR > 1 { $2 = 0; print }' "$withdrawn"
} >"$work/journal"

picked() {
    awk -F '\t' -v theme="${1:-}" '$2 > 0 && (!theme || index(" " $3 " ", " " theme " ")) { n++ } END { print n + 0 }' \
        "$work/journal"
}

for round in $(seq "${ROUNDS:-60}"); do
    searches=
    [ "$(picked)" -ge "$count" ] || searches=any
    for theme in quiet promotion discovery mate-4; do
        [ "$(picked $theme)" -ge 30 ] || searches="$searches $theme"
    done
    [ -n "$searches" ] || break
    for search in $searches; do
        found=$work/found-$round-$search
        [ ! -e "$found" ] || continue
        seed=$(echo "${SEED:-1} $round $search" | cksum | cut -d ' ' -f 1)
        # shellcheck disable=SC2086 # "any" becomes no argument.
        "$build/tools/find_puzzles" "$game" "${GAMES:-140}" "$seed" ${search#any} >"$work/partial"
        mv "$work/partial" "$found"
    done
    # Taking only part of what is missing leaves the picker a choice.
    wanted=$(($(picked) + count / 12))
    cat "$work"/found-* | "$build/tools/pick_puzzles" "$game" $((wanted < count ? wanted : count)) "$work/journal"
done

{
    echo 'orrery-puzzles 1'
    awk -F '\t' '$2 > 0' "$work/journal" | LC_ALL=C sort
} >"$shipped"
