#!/bin/sh
# Usage: [VARIABLE=N...] server.sh BUILD_FOLDER [PART...]
# Measures `orrery serve`, and kills it in mid-play. Each part has servers of its own on loopback. Without a
# PART, all are run.
#   load            on SQLite, and at a tenth of it        CONNECTIONS=16000 RATE=3000 DURATION=60
#   load-nodes      the same with two nodes on PostgreSQL  CONNECTIONS=5000 RATE=1000 DURATION=60
#   startup         with a large database, cold            STORED=1000000; CHECK=no skips `orrery check`
#   watchers        a crowd reconnects to a long game      WATCHERS=2000 ROUNDS=5
#   crash           kills the server, on SQLite            KILLS=1000 GAMES=50
#   crash-nodes     kills two nodes in turn                KILLS=200 GAMES=50
#   crash-postgres  kills PostgreSQL under two nodes       KILLS=20 GAMES=50
#   swiss           a rated Swiss with a kill, on SQLite   BOTS=256 ROUNDS=8 THINK_MS=250
#   swiss-nodes     the same with two nodes on PostgreSQL
#   profiles        profiles and lists, on SQLite          STORED=1000000
#   profiles-postgres
# /tmp may be memory, where syncs are free. So SQLite's data goes in the build folder, and PostgreSQL's, which
# needs a short path that its own user can reach, in /var/tmp.
set -eu

build=${1:?usage: server.sh BUILD_FOLDER [PART...]}
shift
[ $# -gt 0 ] || set -- load load-nodes startup watchers crash crash-nodes crash-postgres \
    swiss swiss-nodes profiles profiles-postgres
root=$(dirname "$0")/..
export LC_ALL=C

work=$(mktemp -d "$build/server-bench.XXXXXX")
postgres=
trap 'remove_postgres; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
status=0

start_postgres() {
    postgres=$(mktemp -d /var/tmp/orrery-bench.XXXXXX)
    url=$("$root/scripts/postgres.sh" start "$postgres")
}

remove_postgres() {
    [ -z "$postgres" ] || "$root/scripts/postgres.sh" remove "$postgres"
    postgres=
}

# Usage: run NAME CLIENT [FLAG...]. The figures go in a file of that name. It uses PostgreSQL if that runs.
run() {
    name=$1
    client=$2
    shift 2
    echo "server: $name" >&2
    store=--data=$work/$name.data
    [ -z "$postgres" ] || store=--database=$url
    if [ -e "$root/bench/server/$client.py" ]; then
        set -- "$("$root/scripts/python_with.sh" websockets)" -B -W ignore "$root/bench/server/$client.py" "$@"
    else
        set -- "$build/bench/server/bench_$client" "$@"
    fi
    # shellcheck disable=SC2016 # The inner shell expands these.
    "$@" \
        sh -c 'exec "$0" serve --port 0 "$1" 2>>"$2"' "$build/orrery" "$store" "$work/$name.log" \
        >"$work/$name" || {
        status=1
        echo "server.sh: '$name' failed. The server's log ends:" >&2
        tail -n 5 "$work/$name.log" >&2
    }
    remove_postgres
}

# Usage: show TITLE NAME [NAME]
show() {
    printf '\n%s\n' "$1"
    paste "$work/$2" ${3:+"$work/$3"} | awk -F '\t' '{ printf "%-52s %24s %24s\n", $1, $2, $4 }' |
        sed 's/ *$//'
}

# Usage: play NAME NODES CONNECTIONS RATE
play() {
    disk=$work
    first_process=0
    if [ "$2" -gt 1 ]; then
        start_postgres
        disk=$postgres
        first_process=$(head -n 1 "$postgres/data/postmaster.pid")
    fi
    file_system=$(df --output=fstype "$disk" | tail -n 1)
    run "$1" load --nodes "$2" --games $((($3 + 1) / 2)) --rate "$4" --seconds "${DURATION:-60}" \
        --sync-file "$disk/sync" --database-process "$first_process"
}

# Usage: load TITLE NODES CONNECTIONS RATE
load() {
    play "$part" "$2" "$3" "$4"
    play "$part-tenth" "$2" $((($3 + 9) / 10)) $((($4 + 9) / 10))
    show "$1: ${DURATION:-60} s at full load and a tenth, with data on $file_system" "$part" "$part-tenth"
    echo "'Due' counts from a move's place in a fixed timetable, so it includes any wait to send it."
}

startup() {
    run played load --games 20 --rate 2000 --seconds 3
    mkdir "$work/startup.data"
    set -- --check "'$build/orrery' check --data '$work/startup.data' >&2"
    [ "${CHECK:-yes}" != no ] || set --
    run startup startup --games "${STORED:-1000000}" --file "$work/startup.data/orrery.db" \
        --schema "$(cat "$root/tests/games/samples/version-2.sql")" \
        --played "$work/played.data/orrery.db" "$@"
    rm -r "$work/startup.data"
    show "Start-up, with none of the database in the cache" startup
}

watchers() {
    run watchers watchers --watchers "${WATCHERS:-2000}" --rounds "${ROUNDS:-5}" \
        --crowd "$build/bench/server/bench_crowd"
    show "A crowd reconnects to a long game" watchers
}

# Usage: crash TITLE KILLS [FLAG...]
crash() {
    title=$1
    kills=$2
    shift 2
    run "$part" crash --kills "$kills" --games "${GAMES:-50}" "$@"
    show "$title" "$part"
}

# Usage: swiss TITLE NODES
swiss() {
    run "$part" swiss --bots "${BOTS:-256}" --rounds "${ROUNDS:-8}" --think-ms "${THINK_MS:-250}" --nodes "$2"
    show "$1" "$part"
}

profiles() {
    run "$part" profiles --games "${STORED:-1000000}"
    show "$1" "$part"
}

for part; do
    case $part in
    load) load SQLite 1 "${CONNECTIONS:-16000}" "${RATE:-3000}" ;;
    load-nodes) load "Two nodes on PostgreSQL" 2 "${CONNECTIONS:-5000}" "${RATE:-1000}" ;;
    startup) startup ;;
    watchers) watchers ;;
    crash) crash "SIGKILL of the server, on SQLite" "${KILLS:-1000}" ;;
    crash-nodes)
        start_postgres
        crash "SIGKILL of two nodes in turn" "${KILLS:-200}" --nodes 2
        ;;
    crash-postgres)
        start_postgres
        crash "SIGKILL of PostgreSQL" "${KILLS:-20}" --nodes 2 \
            --database "postgres() { '$root/scripts/postgres.sh' \$1 '$postgres' >/dev/null; }; postgres"
        ;;
    swiss) swiss "A Swiss on SQLite" 1 ;;
    swiss-nodes)
        start_postgres
        swiss "A Swiss with two nodes on PostgreSQL" 2
        ;;
    profiles) profiles "Profiles and lists on SQLite" ;;
    profiles-postgres)
        start_postgres
        profiles "Profiles and lists on PostgreSQL"
        ;;
    *)
        echo "server.sh: there is no part '$part'; the top of $0 lists them" >&2
        exit 2
        ;;
    esac
done
exit $status
