#!/bin/bash
# Usage: fairymax.sh [FAIRYMAX]
# Makes Fairy-Max, which speaks the xboard protocol, a UCI engine that understands `go movetime`.
set -euf

PATH=$PATH:/usr/games
program=${1:-fairymax}
export LC_ALL=C

hash_mb=16
start=startpos moves=''         # the position that was asked for
known_start='' known_moves=''   # the one on Fairy-Max's board; each move has a space before it
saved_ms=0                      # time granted so far, less time used

tell() { printf '%s\n' "$@" >&"${FAIRYMAX[1]}"; }

# Waits until Fairy-Max has dealt with all that it was told, and leaves any move that it made in `reply`.
catch_up() {
    local word rest
    reply=''
    tell 'ping 1'
    while read -r word rest; do
        case $word in
        pong) return ;;
        move) reply=$rest ;;
        Illegal* | resign) echo "info string Fairy-Max: $word $rest" ;;
        esac
    done <&"${FAIRYMAX[0]}"
    exit 1
}

# There is no `setboard`, and `edit` knows nothing of en passant and grants castling to pieces at home.
set_up() {
    local board=$1 turn=$2 files=abcdefgh file=0 rank=8 white=() black=() i letter
    for ((i = 0; i < ${#board}; i++)); do
        letter=${board:i:1}
        case $letter in
        /) file=0 rank=$((rank - 1)) ;;
        [1-8]) file=$((file + letter)) ;;
        [A-Z]) white+=("$letter${files:file++:1}$rank") ;;
        *) black+=("${letter^}${files:file++:1}$rank") ;;
        esac
    done
    # `edit` keeps the side to move, so any move hands it to Black.
    [ "$turn" = w ] || tell a2a3
    tell edit '#' "${white[@]}" c "${black[@]}" .
}

new_game() {
    local board turn
    # A change of size is what empties the hash table, which also holds the last game's positions.
    tell 'memory 1' "memory $hash_mb" new force 'level 0 1 0'
    read -r board turn _ <<<"${start#fen }"
    [ "$start" = startpos ] || set_up "$board" "$turn"
    known_start=$start known_moves=''
}

# Only new moves are sent, so that it keeps its hash table. It takes under-promotions, but never makes one.
send_position() {
    local move
    [[ $start == "$known_start" && "$moves " == "$known_moves "* ]] || new_game
    for move in ${moves#"$known_moves"}; do
        tell "$move"
    done
    known_moves=$moves
}

# `st` takes whole seconds, so the time is given as a clock, of which Fairy-Max budgets 0.6 / 47 for a move.
# It looks at the time only between iterations, and so takes about three times its budget, but unevenly.
# What a move saves or overspends is passed on to the next few, which brings the mean to the time asked for.
search() {
    local asked_ms=$1 began_us=${EPOCHREALTIME/./} budget_ms most_saved_ms=$(($1 * 20))
    budget_ms=$(((asked_ms + saved_ms / 4) / 3))
    ((budget_ms > 0)) || budget_ms=1
    send_position
    tell "time $((budget_ms * 47 / 6 + 1))" go force
    catch_up
    known_moves+=" $reply"
    echo "bestmove ${reply:-0000}"

    saved_ms=$((saved_ms + asked_ms - (${EPOCHREALTIME/./} - began_us) / 1000))
    ((saved_ms < most_saved_ms)) || saved_ms=$most_saved_ms
}

coproc FAIRYMAX { exec "$program"; }
tell xboard 'protover 2'
catch_up

while read -r command words; do
    case $command in
    uci) printf '%s\n' 'id name Fairy-Max' 'id author H. G. Muller' uciok ;;
    isready) catch_up && echo readyok ;;
    ucinewgame) start=startpos && new_game ;;
    position)
        start=${words%% moves*}
        moves=${words#"$start"}
        moves=${moves# moves}
        ;;
    go)
        if [[ $words =~ movetime\ ([1-9][0-9]*) ]]; then
            search "${BASH_REMATCH[1]}"
        else
            echo "fairymax.sh: the only limit is movetime" >&2
            exit 1
        fi
        ;;
    quit) break ;;
    esac
done
tell quit
