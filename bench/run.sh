#!/bin/sh
# Usage: [ROUNDS=3] run.sh ORRERY
# Measures perft against Stockfish's in the same run, and what it costs to start `orrery moves`.
set -eu

orrery=${1:?usage: run.sh ORRERY}
rounds=${ROUNDS:-3}
positions=$(dirname "$0")/positions.tsv
PATH=$PATH:/usr/games
export LC_ALL=C

tab=$(printf '\t')
least_sample_us=500000
starts=200

now_us() { date +%s%6N; }

# Prints leaves a second. The clock runs from `readyok`, which leaves out Stockfish's start-up.
stockfish_speed() {
    printf 'isready\nposition startpos\ngo perft 6\n' | stockfish | {
        while read -r line; do
            case $line in
            readyok) start=$(now_us) ;;
            'Nodes searched: '*)
                echo $((${line##* } * 1000000 / ($(now_us) - start)))
                return
                ;;
            esac
        done
        echo "run.sh: stockfish gave no perft count" >&2
        return 1
    }
}

# Prints the leaves and the leaves a second, start-up included. A quick count is repeated to fill the sample.
orrery_speed() {
    start=$(now_us) elapsed=0 total=0
    while [ "$elapsed" -lt "$least_sample_us" ]; do
        leaves=$("$orrery" perft --variant "$1" --depth "$2" --fen "$3")
        total=$((total + leaves))
        elapsed=$(($(now_us) - start))
    done
    printf '%s\t%s\n' "$leaves" $((total * 1000000 / elapsed))
}

# Every round times every contender, so that a busy spell does not fall on one of them alone.
perft_samples() {
    for round in $(seq "$rounds"); do
        echo "perft: round $round of $rounds" >&2
        printf 'stockfish\torthodox start\t6\t119060324\t'
        stockfish_speed
        grep -v '^#' "$positions" | while IFS=$tab read -r variant name depth fen; do
            printf '%s\t%s\t%s\t' "$variant" "$name" "$depth"
            orrery_speed "$variant" "$depth" "$fen"
        done
    done
}

print_best_speeds() {
    awk -F "$tab" '
        {
            row = sprintf("%-10s %-18s %5d %11.0f", $1, $2, $3, $4)
            if (!(row in best)) rows[++count] = row
            if ($5 > best[row]) best[row] = $5
        }
        END {
            printf "%-10s %-18s %5s %11s %11s %6s\n", "", "position", "depth", "leaves", "M leaves/s", "ratio"
            for (i = 1; i <= count; i++)
                printf "%s %11.1f %5.2fx\n", rows[i], best[rows[i]] / 1e6, best[rows[i]] / best[rows[1]]
        }'
}

print_start_up() {
    start=$(now_us)
    for _ in $(seq "$starts"); do
        "$orrery" moves --variant "$1" >/dev/null
    done
    mean_us=$((($(now_us) - start) / starts))
    peak_kb=$(/usr/bin/time -f %M "$orrery" moves --variant "$1" 2>&1 >/dev/null)
    echo "$1 $mean_us $peak_kb" | awk '{ printf "%-10s %6.1f ms %6.1f MB\n", $1, $2 / 1000, $3 / 1024 }'
}

samples=$(perft_samples)
echo
echo "$("$orrery" --version) against $(echo uci | stockfish | sed -n 's/^id name //p')," \
    "on $(sed -n '/^model name/{s/.*: //p;q;}' /proc/cpuinfo) ($(uname -m))"
echo
echo "Perft on one thread, best of $rounds"
echo "$samples" | print_best_speeds
echo
echo "orrery moves: mean time of $starts runs, and peak memory"
for variant in spherical space chess; do
    print_start_up "$variant"
done
