#!/bin/sh
# Usage: [ROUNDS=3] [COPIES=100] pgn.sh ORRERY
# Measures reading PGN against pgn-extract, on its eco.pgn repeated. Times are CPU times, the best of the rounds.
set -eu

orrery=${1:?usage: pgn.sh ORRERY}
rounds=${ROUNDS:-3}
copies=${COPIES:-100}
eco=${ECO_FILE:-/usr/share/pgn-extract/eco.pgn}
PATH=$PATH:/usr/games
export LC_ALL=C

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

repeat() { for _ in $(seq "$1"); do cat "$2"; done; }

# Adds a line to the samples: the name, user and system seconds, and peak memory in KB.
measure() {
    name=$1
    shift
    /usr/bin/time -q -a -o "$work/samples" -f "$name %U %S %M" "$@" >/dev/null 2>&1
}

# Its quickest way to give final positions: no tags, no comments, and lines so long that it has no complaint.
extract_positions="pgn-extract -s --quiet -F --nofauxep --notags -C --nomovenumbers -w 1000"

# Every limit at once: the most tags and comments, and the longest game, with a variation at its end.
largest_game() {
    awk 'BEGIN {
        for (text = "x"; length(text) < 99000; ) text = text text
        for (i = 0; i < 250; i++) printf "[Tag%d \"%s\"]\n", i, substr(text, 1, 4096)
        for (i = 0; i < 20; i++) printf "{%s}\n", substr(text, 1, 99000)
        for (i = 0; i < 49980; i++) print "Nf3 Nf6 Ng1 Ng8"
        print "e4 (d4) *"
    }'
}

repeat "$copies" "$eco" >"$work/games.pgn"
repeat 10 "$work/games.pgn" >"$work/tenfold.pgn"
largest_game >"$work/one.pgn"
repeat 3 "$work/one.pgn" >"$work/largest.pgn"

"$orrery" pgn check "$work/games.pgn" | cut -f 3 >"$work/ours"
$extract_positions "$work/games.pgn" 2>/dev/null | sed -n 's/.*{ "\(.*\)" }.*/\1/p' >"$work/theirs"
if [ ! -s "$work/ours" ] || ! cmp "$work/ours" "$work/theirs" >&2; then
    echo "pgn.sh: the final positions differ from pgn-extract's" >&2
    exit 1
fi

for round in $(seq "$rounds"); do
    echo "pgn: round $round of $rounds" >&2
    measure check "$orrery" pgn check "$work/games.pgn"
    # shellcheck disable=SC2086 # A command and its flags.
    measure positions $extract_positions "$work/games.pgn"
    measure report pgn-extract -s --quiet -r "$work/games.pgn"
    measure format "$orrery" pgn format "$work/games.pgn"
    measure rewrite pgn-extract -s --quiet "$work/games.pgn"
    measure tenfold "$orrery" pgn check "$work/tenfold.pgn"
done
measure largest "$orrery" pgn check "$work/largest.pgn"
measure largest "$orrery" pgn format "$work/largest.pgn"

echo
echo "PGN: $(wc -l <"$work/ours") games, $(($(wc -c <"$work/games.pgn") / 1000000)) MB;" \
    "every final position agrees with $(pgn-extract --version 2>&1)"
awk '
    function compare(title, ours, theirs) {
        printf "%-46s %6.2f s %9.2f s %5.1fx\n", title, best[ours], best[theirs], best[theirs] / best[ours]
    }
    !($1 in best) || $2 + $3 < best[$1] { best[$1] = $2 + $3 }
    $4 / 1024 > peak[$1] { peak[$1] = $4 / 1024 }
    END {
        printf "%-46s %8s %11s %6s\n", "", "orrery", "pgn-extract", "ratio"
        compare("check, against its final positions (-F)", "check", "positions")
        compare("check, against its check without output (-r)", "check", "report")
        compare("format, against its rewriting", "format", "rewrite")
        printf "Ten times the games take %.1f times as long.\n", best["tenfold"] / best["check"]
        printf "Peak memory: %.1f MB; %.1f MB for ten times the games; %.1f MB for games at every limit.\n",
            peak["check"], peak["tenfold"], peak["largest"]
    }' "$work/samples"
