#!/bin/sh
# Usage: test_match_engine.sh HABIT [MOVE...]
# A mock UCI engine. It follows the line of moves given, by default the fool's mate, which Black wins.
# The faulty habits strike only at White's first move, so a win as Black shows that it was started again.
set -eu

habit=$1
shift
line=${*:-f2f3 e7e5 g2g4 d8h4}
ply=0

count_plies() {
    while [ $# -gt 0 ] && [ "$1" != moves ]; do shift; done
    ply=$(($# > 0 ? $# - 1 : 0))
}

answer() {
    sign=$((ply % 2 ? -1 : 1))
    case $habit:$ply in
    crash:0) kill -KILL $$ ;;
    hang:0) sleep 600 ;;
    chatter:0) yes 'info depth 1' ;;
    slow:0) sleep 2.1 ;;
    illegal:0) echo 'bestmove e2e5' && return ;;
    algebraic:0) echo 'bestmove f3' && return ;;
    by-name:*) shift "$ply" && echo "bestmove $1" >/dev/stdout && return ;;
    long-winded:*) printf 'info string %040000d\n' 0 ;;
    favours-white:*) echo "info depth 1 score cp $((sign * 900))" ;;
    favours-itself:*) echo 'info depth 1 score cp 900' ;;
    esac
    shift "$ply"
    echo "bestmove $1"
}

# shellcheck disable=SC2086 # the lists of moves are meant to be split
while read -r command words; do
    [ "$habit" != echo ] || echo "$command $words" >&2
    case $command in
    uci) printf 'option name Some Knob type string default\r\nuciok\r\n' ;;
    isready) echo readyok ;;
    position) count_plies $words ;;
    go) answer $line ;;
    quit) exit ;;
    esac
done
