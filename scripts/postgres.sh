#!/bin/sh
# Usage: postgres.sh start|stop|kill|remove FOLDER, or postgres.sh find
# A private PostgreSQL for tests and benchmarks. It listens only on a socket in FOLDER, whose path must be short.
#   start    makes it if need be, starts it, and prints the address of its database
#   stop     shuts it down
#   kill     ends all its processes with SIGKILL
#   remove   ends it, and deletes FOLDER
#   find     prints the folder of PostgreSQL's programs
# POSTGRES_FLAGS go to the server, as in "-c fsync=off".
set -eu

# Debian keeps the server's programs off the path.
find_programs() {
    newest=$(printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
    [ -x "$newest" ] || newest=$(command -v initdb)
    dirname "$newest"
}

programs=$(find_programs)
if [ "${1:-}" = find ]; then
    echo "$programs"
    exit
fi
folder=${2:?usage: postgres.sh start|stop|kill|remove FOLDER}
data=$folder/data

# PostgreSQL refuses to run as root.
run() (
    program=$programs/$1
    shift
    cd /
    [ "$(id -u)" -ne 0 ] || exec setpriv --reuid nobody --regid nogroup --clear-groups "$program" "$@"
    exec "$program" "$@"
)

start() {
    if [ ! -d "$data" ]; then
        mkdir -p "$folder"
        chmod 700 "$folder"
        [ "$(id -u)" -ne 0 ] || chown nobody "$folder"
        run initdb --no-sync --no-locale --encoding UTF8 --auth trust --username orrery "$data" >/dev/null
    fi
    run pg_ctl start --silent --pgdata "$data" --log "$folder/log" \
        --options "-c listen_addresses= -c port=5432 -k '$folder' ${POSTGRES_FLAGS:-}" </dev/null >&2 || {
        tail -n 5 "$folder/log" >&2
        exit 1
    }
    echo "postgresql:///postgres?user=orrery&port=5432&host=$folder"
}

# Its children each lead a group of their own. It is stopped first, so that it starts no more of them.
kill_all() {
    first=$(head -n 1 "$data/postmaster.pid")
    kill -STOP "$first"
    for process in $(pgrep --parent "$first") "$first"; do
        kill -KILL "$process" 2>/dev/null || true
    done
    # A process that nobody has reaped would pass for a server that still runs.
    while ps -o stat= -p "$first" | grep -qv Z; do sleep 0.05; done
    rm -f "$data/postmaster.pid" "$folder"/.s.PGSQL.*.lock
}

case $1 in
start) start ;;
stop) run pg_ctl stop --silent --mode fast --pgdata "$data" ;;
kill) kill_all ;;
remove)
    [ ! -f "$data/postmaster.pid" ] || run pg_ctl stop --silent --mode immediate --pgdata "$data" || true
    rm -rf "$folder"
    ;;
*)
    echo "postgres.sh: there is no verb '$1'" >&2
    exit 2
    ;;
esac
