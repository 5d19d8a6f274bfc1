#!/bin/sh
# Usage: [GAMES=200] [CONCURRENCY=1] tools/levels.sh GAME
# Rates levels 1 to 9 from matches between them, and rewrites web/src/variants/GAME/levels.json. The matches of
# levels 7 to 9, which are slow, have half as many games.
set -eu

game=${1:?usage: levels.sh GAME}
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
[ -n "${ORRERY:-}" ] || build_targets orrery
matches=$(mktemp)
trap 'rm -f "$matches"' EXIT

# Two apart is as far as a match says anything, and at the top it is nearly all wins.
for pair in 2-1 3-1 3-2 4-2 4-3 5-3 5-4 6-4 6-5 7-5 7-6 8-7 9-8; do
    higher=${pair%-*}
    lower=${pair#*-}
    # UCI has no way to ask for no limit, so the levels get one that they never reach.
    "${ORRERY:-$build/orrery}" match --variant "$game" --games $((${GAMES:-200} / (higher < 7 ? 1 : 2))) \
        --concurrency "${CONCURRENCY:-1}" --seed "$higher$lower" --limit movetime=60000 \
        --first-option "Skill Level=$higher" --second-option "Skill Level=$lower" |
        awk -v pair="$higher $lower" '$1 == "games" { gsub(/[-+=]/, ""); print pair, $3, $4, $5; found = 1 } END { exit !found }' >>"$matches"
done

# The ratings under which the results are most likely, with a draw as half a win. Level 1 is set at 600.
awk '
    { higher[NR] = $1; lower[NR] = $2; points[NR] = $3 + $4 / 2; games[NR] = $3 + $4 + $5
      rows = rows (NR > 1 ? ",\n" : "") sprintf("    { \"levels\": [%d, %d], \"won\": %d, \"drawn\": %d, \"lost\": %d }", $1, $2, $3, $4, $5) }
    END {
        for (step = 0; step < 20000; step++)
            for (m = 1; m <= NR; m++) {
                expected = games[m] / (1 + 10 ^ ((rating[lower[m]] - rating[higher[m]]) / 400))
                rating[higher[m]] += (points[m] - expected) / 20
                rating[lower[m]] -= (points[m] - expected) / 20
            }
        for (level = 1; level <= 9; level++)
            list = list (level > 1 ? ", " : "") 10 * int((rating[level] - rating[1]) / 10 + 60.5)
        printf "{\n  \"ratings\": [%s],\n  \"matches\": [\n%s\n  ]\n}\n", list, rows
    }' "$matches" >"web/src/variants/$game/levels.json"
