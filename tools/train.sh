#!/bin/bash
# Usage: [ROUNDS='10000 20000 40000'] [FROM=NETWORK] [NODES=1000] [EPOCHS=12] [GAMES=400] [JOBS=2] [SEED=1]
#        tools/train.sh GAME
# Learns a game's network, and puts it in src/engine/eval/networks/ if it beats what is shipped. ROUNDS gives
# each round's games of self-play, and GAMES those of the match, where 0 is none. FROM is a network to improve
# on, in place of fresh weights and the hand-made evaluation. What is finished stays in build/train/GAME, so the same command
# resumes after an interruption. docs/contribute/network.md has the method.
set -euo pipefail
shopt -s inherit_errexit

game=${1:?usage: train.sh GAME}
from=${FROM:+$(realpath -e -- "$FROM")}
network=$from
# shellcheck source=tools/common.sh
. "$(dirname "$0")/common.sh"
data=$build/train/$game
nodes=${NODES:-1000}
epochs=${EPOCHS:-12}
jobs=${JOBS:-2}
batch=500

fail() {
    echo "train.sh: $*" >&2
    exit 1
}

# Usage: make_file FILE COMMAND...
# The file appears whole or not at all.
make_file() {
    "${@:2}" >"$1.part" && mv "$1.part" "$1"
}

# Usage: play_batches ROUND BATCHES PLAYER FIRST
play_batches() {
    local i file
    for ((i = $4; i <= $2; i += jobs)); do
        file=$data/$1-$(printf %04d "$i").tsv
        [ ! -f "$file" ] || continue
        make_file "$file" "$build/tools/self_play" "$game" $batch "$nodes" \
            $((${SEED:-1} * 1000000 + $1 * 10000 + i)) "$3" 2>"$file.log" || fail "$(cat "$file.log")"
        echo "Round $1, batch $i of $2, $((SECONDS / 60)) min: $(cat "$file.log")" >&2
    done
}

# Usage: play_round ROUND GAMES PLAYER
play_round() {
    local job players=()
    for ((job = 1; job <= jobs; job++)); do
        play_batches "$1" $((($2 + batch - 1) / batch)) "$3" "$job" &
        players+=($!)
    done
    for job in "${players[@]}"; do wait "$job"; done
}

# Every round starts from the same weights, and learns from all the games so far.
train_round() {
    local round
    for ((round = 1; round <= $1; round++)); do cat "$data/$round"-*.tsv; done |
        "$build/tools/train_$game" "$epochs" ${from:+"$from"}
}

[ -f "src/rules/games/$game.h" ] || fail "there is no game '$game'"
read -ra rounds <<<"${ROUNDS:-10000 20000 40000}"
for number in "${rounds[@]}" "$nodes" "$jobs" "$epochs"; do
    [[ $number =~ ^[1-9][0-9]{0,6}$ ]] || fail "'$number' is not a whole number from 1 to 9999999"
done
mkdir -p "$data"
exec 9>"$data/lock"
flock --nonblock 9 || fail "another run is at work in $data"
scripts/setup.sh build page test
build_targets orrery self_play "train_$game"

# A background job ignores Ctrl-C, so pass it on.
trap 'trap - INT; kill 0' INT

for round in $(seq ${#rounds[@]}); do
    play_round "$round" "${rounds[round - 1]}" "${network:--}"
    network=$data/$round.nnue
    if [ ! -f "$network" ] || [ -n "$(find "$data" -name "$round-*.tsv" -newer "$network")" ]; then
        make_file "$network" train_round "$round"
    fi
done

[ "${GAMES:-400}" -ne 0 ] || exit 0
result=$data/match-$(cksum <"$network" | cut -d ' ' -f 1)-${GAMES:-400}.tsv
[ -f "$result" ] || ORRERY_TABLES=/dev/null/none make_file "$result" "$build/orrery" match --variant "$game" \
    --games "${GAMES:-400}" --concurrency "$jobs" --first-name new --second-name shipped \
    --first-option "EvalFile=$network"
cat "$result"
if awk -F '\t' '$1 == "score" { sub("± ", "", $3); clear = $2 - $3 > 50 } END { exit !clear }' "$result"; then
    cp "$network" "src/engine/eval/networks/$game.nnue"
    echo "It won, and is now src/engine/eval/networks/$game.nnue. Next: tools/chances.sh $game" >&2
else
    echo "It did not win by more than the error, and stays in $network" >&2
fi
