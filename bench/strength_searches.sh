# shellcheck shell=bash
# The parts of strength.sh that time single searches instead of playing games.

: "${orrery:?}" "${bench:?}" "${root:?}"

tell() { printf '%s\n' "$@" >&"${ENGINE[1]}"; }

get_ready() {
    local line
    tell "$@" isready
    while read -r line; do
        [ "$line" != readyok ] || return 0
    done <&"${ENGINE[0]}"
    fail "the engine has stopped"
}

# Usage: open_engine PROGRAM VARIANT THREADS [HASH]
open_engine() {
    coproc ENGINE { exec "$1"; }
    engine_pid=$!
    get_ready uci "setoption name UCI_Variant value $2" "setoption name Threads value $3" \
        "setoption name Hash value ${4:-16}"
}

close_engine() {
    tell quit
    wait "$engine_pid"
}

# Usage: search FEN MS
# Sets `nodes` and `mate` from the last report, and by our own clock `nodes_us` and `mate_us`: when those
# values were first heard.
search() {
    local line began_us found
    get_ready ucinewgame "position fen $1"
    nodes=0 nodes_us=1 mate=none mate_us=0 began_us=${EPOCHREALTIME/./}
    tell "go movetime $2"
    while read -r line; do
        [[ $line != bestmove* ]] || return 0
        [[ ! $line =~ \ nodes\ ([0-9]+) ]] ||
            nodes=${BASH_REMATCH[1]} nodes_us=$((${EPOCHREALTIME/./} - began_us))
        if [[ $line =~ \ score\ (mate|cp)\ (-?[0-9]+) ]]; then
            found=${BASH_REMATCH[2]}
            [ "${BASH_REMATCH[1]}" = mate ] || found=none
            [ "$found" = "$mate" ] || mate=$found mate_us=$((${EPOCHREALTIME/./} - began_us))
        fi
    done <&"${ENGINE[0]}"
    fail "the engine has stopped"
}

# The sphere's positions are sound orthodox ones too.
positions_of() {
    awk -F '\t' -v variant="${1/chess/spherical}" '$1 == variant { print $4 }' "$bench/positions.tsv"
}

# Usage: sample_speed PROGRAM VARIANT THREADS [POSITIONS]
# The first position is the start.
sample_speed() {
    local fens fen total_nodes=0 total_us=0
    mapfile -t -n "${4:-0}" fens < <(positions_of "$2")
    open_engine "${@:1:3}"
    for fen in "${fens[@]}"; do
        search "$fen" "${SEARCH_MS:-500}"
        total_nodes=$((total_nodes + nodes)) total_us=$((total_us + nodes_us))
    done
    close_engine
    echo $((total_nodes * 1000000 / total_us))
}

# Every round times every contender, so that a busy spell does not fall on one of them alone.
# Prints a label, a speed, and the speed that it is compared with.
speed_samples() {
    local round variant peer stockfish one two start
    for ((round = 1; round <= ${ROUNDS:-5}; round++)); do
        echo "speed: round $round of ${ROUNDS:-5}" >&2
        peer=$(sample_speed fairy-stockfish chess 1)
        stockfish=$(sample_speed stockfish chess 1 1)
        for variant in ${VARIANTS:-spherical space chess}; do
            one=$(sample_speed "$orrery" "$variant" 1)
            two=$(sample_speed "$orrery" "$variant" 2)
            start=$(sample_speed "$orrery" "$variant" 1 1)
            printf '%s\t%s\t%s\n' "$variant: speed against Fairy-Stockfish" "$one" "$peer" \
                "$variant: from the start against Stockfish" "$start" "$stockfish" \
                "$variant: speed of two threads against one" "$two" "$one"
        done
    done
}

part_speed() {
    local samples began=$SECONDS
    samples=$(speed_samples)
    awk -F '\t' -v seconds=$((SECONDS - began)) '
        # Student t at 95%, closely enough.
        function t95(freedom) { return freedom == 1 ? 12.71 : 1.96 + 2.37 / freedom + 4.6 / freedom ^ 2 }
        !($1 in count) { labels[++rows] = $1 }
        { count[$1]++; ours[$1] += $2; theirs[$1] += $3; sum[$1] += $2 / $3; squares[$1] += ($2 / $3) ^ 2 }
        END {
            for (row = 1; row <= rows; row++) {
                label = labels[row]; n = count[label]; mean = sum[label] / n
                spread = squares[label] / n - mean ^ 2
                error = n > 1 && spread > 0 ? sprintf("%.2f", t95(n - 1) * sqrt(spread / (n - 1))) : "?"
                printf "%-44s %.2fx ± %s, %.2f v %.2f M nodes a second, %d rounds, %d s in all\n", label,
                    mean, error, ours[label] / n / 1e6, theirs[label] / n / 1e6, n, seconds
            }
        }' <<<"$samples"
}

# The engine is not told the distance, and must still hold it when its half second is up.
part_mates() {
    local rows row flags fen distance exact=0 slowest_us=0 began=$SECONDS
    mapfile -t rows < <(grep -v '^#' "$root/tests/vectors/endings.tsv" | grep $'\t[123]$')
    for row in "${rows[@]}"; do
        IFS=$'\t' read -r flags fen distance <<<"$row"
        open_engine "$orrery" "${flags#--variant }" 1
        search "$fen" 500
        close_engine
        if [ "$mate" = "$distance" ]; then
            exact=$((exact + 1)) slowest_us=$((mate_us > slowest_us ? mate_us : slowest_us))
        else
            echo "mates: found $mate, not $distance, in $flags --fen '$fen'" >&2
        fi
    done
    printf '%-44s %d of %d exact, the slowest in %d.%d ms, %d s\n' "mates in 1 to 3" "$exact" "${#rows[@]}" \
        $((slowest_us / 1000)) $((slowest_us % 1000 / 100)) $((SECONDS - began))
}

# The table is small enough for the search to touch every page of it, or the difference would flatter us.
part_memory() {
    local variant threads hash_mb=16 began peak_kb
    for variant in ${VARIANTS:-spherical space chess}; do
        for threads in 1 2; do
            began=$SECONDS
            open_engine "$orrery" "$variant" "$threads" $hash_mb
            search "$(positions_of "$variant" | sed -n 2p)" "${SEARCH_MS:-2000}"
            peak_kb=$(awk '$1 == "VmHWM:" { print $2 }' "/proc/$engine_pid/status")
            close_engine
            awk -v label="$variant: peak memory, Threads $threads" -v kb="$peak_kb" -v hash=$hash_mb \
                -v seconds=$((SECONDS - began)) \
                'BEGIN { printf "%-44s Hash (%d MB) + %.1f MB, %d s\n", label, hash, kb / 1024 - hash, seconds }'
        done
    done
}
