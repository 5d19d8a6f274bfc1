#!/bin/bash
# Usage: [VARIABLE=VALUE...] strength.sh [PART...]
# Measures the engine, a line a figure, with 95% error bars. docs/contribute/matches.md lists the parts and variables.
set -euo pipefail
shopt -s inherit_errexit

parts=(speed fairymax fairy-stockfish stockfish network other-sets baseline release-1 threads levels mates clock memory)
baseline_commit=fb579415ae14bc5e86c0b82bc58be988f47af4ed
release_1_commit=3bb5865e5173833e4a81988c82184946791c4a04

bench=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$bench")
build=${BUILD:-$root/build}
orrery=${ORRERY:-$build/orrery}
baseline=${BASELINE:-$build/baseline/orrery}
release_1=${RELEASE_1:-$build/release-1/orrery}
move_ms=${MOVE_MS:-90}
PATH=$PATH:/usr/games
export LC_ALL=C

# A result must not depend on which solved endings happen to be in the cache.
export ORRERY_TABLES=/dev/null/none

# shellcheck source=bench/strength_searches.sh
. "$bench/strength_searches.sh"

fail() {
    echo "strength.sh: $*" >&2
    exit 1
}

# Usage: build_old PROGRAM COMMIT
build_old() {
    local folder=${1%/orrery}
    [ ! -x "$1" ] || return 0
    [ "$(dirname "$folder")" = "$build" ] || fail "there is no program $1"
    git -C "$root" cat-file -e "$2" || fail "an older engine needs the full git history, or BASELINE and RELEASE_1"
    echo "Building an older engine in $folder" >&2
    mkdir -p "$folder/source"
    git -C "$root" archive "$2" | tar -x -C "$folder/source"
    cmake -S "$folder/source" -B "$folder" -DCMAKE_BUILD_TYPE=Release >/dev/null
    cmake --build "$folder" --parallel --target orrery >/dev/null
}

build_baseline() { build_old "$baseline" $baseline_commit; }

# Usage: play LABEL USUAL_GAMES [FLAG...]
play() {
    local label=$1 games=${GAMES:-$2} began=$SECONDS result
    shift 2
    result=$("$orrery" match --games "$games" --concurrency "${CONCURRENCY:-2}" --seed "${SEED:-1}" \
        --limit "movetime=$move_ms" --max-plies 200 "$@")
    awk -F '\t' -v label="$label" -v seconds=$((SECONDS - began)) '
        { first[$1] = $2; second[$1] = $3 }
        /^(time losses|crashes|hangs|illegal moves)\t/ && $2 + $3 { faults = faults ", " $1 " " $2 " v " $3 }
        END {
            printf "%-44s %s %s, Elo %s %s, %s games (%s), %s v %s ms a move%s, %d s\n", label,
                first["score"], second["score"], first["elo"], second["elo"], first["games"], second["games"],
                first["ms a move"], second["ms a move"], faults ? faults : ", no faults", seconds
        }' <<<"$result"
}

part_fairymax() {
    local against=(--variant chess --second "'$bench/fairymax.sh'" --second-name Fairy-Max)
    build_baseline
    play "chess: against Fairy-Max" 100 "${against[@]}"
    play "chess: the baseline against Fairy-Max" 100 --first "'$baseline'" "${against[@]}"
}

part_fairy_stockfish() {
    local options=(--second-option 'Move Overhead=0')
    # Later versions have a switch for a neural network, which Debian does not ship.
    if [[ $(fairy-stockfish <<<uci) == *'name Use NNUE '* ]]; then
        options+=(--second-option 'Use NNUE=false')
    fi
    play "chess: against Fairy-Stockfish" 200 --variant chess --second fairy-stockfish \
        --second-name Fairy-Stockfish "${options[@]}"
}

part_stockfish() {
    play "chess: against Stockfish at a tenth" 200 --variant chess --second stockfish --second-name Stockfish \
        --second-limit "movetime=$((move_ms / 10))" --second-option 'Move Overhead=0'
}

part_network() {
    local against=(--second-option 'Use NNUE=false')
    for variant in ${VARIANTS:-spherical space chess}; do
        play "$variant: network against hand-made" 400 --variant "$variant" "${against[@]}"
    done
}

# Space's network has seen only the usual stars and king squares.
part_other_sets() {
    local against=(--variant space --second-option 'Use NNUE=false')
    play "space, no stars: network against hand-made" 100 "${against[@]}" --stars - --king-squares -
    play "space, outer stars: the same" 100 "${against[@]}" --stars b2,g2,a4,h4,a5,h5,b7,g7 \
        --king-squares c1,c8
}

part_baseline() {
    build_baseline
    for variant in ${VARIANTS:-spherical space}; do
        play "$variant: against the baseline" 100 --variant "$variant" --second "'$baseline'" \
            --second-name baseline
    done
}

part_release_1() {
    build_old "$release_1" $release_1_commit
    for variant in ${VARIANTS:-spherical space}; do
        play "$variant: against release 1" 400 --variant "$variant" --second "'$release_1'" --second-name release-1
    done
}

part_threads() {
    for variant in ${VARIANTS:-spherical}; do
        play "$variant: two threads against one" 100 --variant "$variant" --first-option Threads=2 \
            --concurrency 1
    done
}

# UCI has no way to ask for no limit, so the lower levels get one that they never reach.
part_levels() {
    local never=movetime=60000 limit
    for variant in ${VARIANTS:-spherical space}; do
        for level in ${LEVELS:-1 2 3 4 5 6 7 8 9 10}; do
            limit=$never
            ((level < 10)) || limit=movetime=$move_ms
            local flags=(--variant "$variant" --first-option "Skill Level=$level" --first-limit "$limit")
            if ((level == 1)); then
                play "$variant: level 1 against random moves" 100 "${flags[@]}" --second random
            else
                play "$variant: level $level against $((level - 1))" 100 "${flags[@]}" \
                    --second-option "Skill Level=$((level - 1))" --second-limit $never
            fi
        done
    done
}

part_clock() {
    local variants pairs=$((${GAMES:-1000} / 2)) share i
    read -ra variants <<<"${VARIANTS:-spherical space chess}"
    for i in "${!variants[@]}"; do
        share=$(((pairs + ${#variants[@]} - 1 - i) / ${#variants[@]}))
        ((share == 0)) ||
            GAMES='' play "${variants[i]}: itself at 1 s + 0.01 s" $((2 * share)) --variant "${variants[i]}" \
                --limit 1+0.01
    done
}

(($#)) || set -- "${parts[@]}"
for part; do
    [[ " ${parts[*]} " == *" $part "* ]] || fail "no part '$part'; the parts are: ${parts[*]}"
done
[ -x "$orrery" ] || fail "there is no $orrery; run make, or set ORRERY"

echo "$("$orrery" --version) on $(sed -n '/^model name/{s/.*: //p;q;}' /proc/cpuinfo) ($(nproc) cores)"
for part; do
    "part_${part//-/_}"
done
