#!/bin/sh
# Usage: [CONNECTIONS=10000] [RATE=2000] [DURATION=60] [KILLS=50] [GAMES=200]
#        server.sh BUILD_FOLDER [load] [crash]
# Measures `orrery serve` under load and at a tenth of it, and kills it in mid-play. Each part has a server of
# its own on loopback. The data goes in the build folder, since /tmp may be memory, where syncs are free.
set -eu

build=${1:?usage: server.sh BUILD_FOLDER [load] [crash]}
shift
[ $# -gt 0 ] || set -- load crash
games=$((${CONNECTIONS:-10000} / 2))
rate=${RATE:-2000}
duration=${DURATION:-60}
export LC_ALL=C

work=$(mktemp -d "$build/server-bench.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
status=0

# Usage: run NAME CLIENT [FLAG...]. The figures go in a file of that name.
run() {
    name=$1
    client=$2
    shift 2
    echo "server: $name" >&2
    # shellcheck disable=SC2016 # The inner shell expands these.
    "$build/bench/server/bench_$client" "$@" \
        sh -c 'exec "$0" serve --port 0 --data "$1" 2>>"$1.log"' "$build/orrery" "$work/$name.data" \
        >"$work/$name" || {
        status=1
        echo "server.sh: '$name' failed. The server's log ends:" >&2
        tail -n 5 "$work/$name.data.log" >&2
    }
}

load() {
    run full load --games "$games" --rate "$rate" --seconds "$duration" --sync-file "$work/sync"
    run tenth load --games $(((games + 9) / 10)) --rate $(((rate + 9) / 10)) --seconds "$duration" \
        --sync-file "$work/sync"
    echo
    echo "Server: $duration s of play, with its data on $(df --output=fstype "$work" | tail -n 1)"
    printf '%-40s %24s %24s\n' "" "full load" "a tenth"
    paste "$work/full" "$work/tenth" | awk -F '\t' '{ printf "%-40s %24s %24s\n", $1, $2, $4 }'
    echo "'Due' counts from a move's place in a fixed timetable, so it includes any wait to send it."
    echo "The targets, at 10,000 connections and 2,000 moves a second: p99 under 50 ms, and under 300 MB."
}

crash() {
    run crash crash --kills "${KILLS:-50}" --games "${GAMES:-200}"
    echo
    awk -F '\t' '{ printf "%-40s %8s\n", $1, $2 }' "$work/crash"
}

for part; do
    case $part in
    load) load ;;
    crash) crash ;;
    *)
        echo "server.sh: there is no part '$part', only load and crash" >&2
        exit 2
        ;;
    esac
done
exit $status
