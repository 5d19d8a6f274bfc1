#!/bin/sh
# Usage: shared_postgres.sh start|remove FILE, or shared_postgres.sh run FILE COMMAND...
# The PostgreSQL that tests share, and so must not stop. FILE holds its address while it runs.
# `run` gives the command that address in ORRERY_TEST_DATABASE. To have a site to itself, a test makes a
# schema and adds "&options=-csearch_path%3DSCHEMA" to the address.
set -eu

postgres=$(dirname "$0")/../scripts/postgres.sh
verb=$1
file=$2
shift 2

remove() {
    [ ! -s "$file" ] || "$postgres" remove "$(sed 's/.*&host=//' "$file")"
    rm -f "$file"
}

case $verb in
start)
    # An interrupted run leaves its server behind.
    remove
    folder=$(mktemp -d /tmp/orrery-postgres-XXXXXX)
    POSTGRES_FLAGS="-c fsync=off" "$postgres" start "$folder" >"$file" || {
        "$postgres" remove "$folder"
        exit 1
    }
    ;;
remove) remove ;;
run)
    ORRERY_TEST_DATABASE=$(cat "$file")
    export ORRERY_TEST_DATABASE
    exec "$@"
    ;;
*)
    echo "shared_postgres.sh: there is no verb '$verb'" >&2
    exit 2
    ;;
esac
