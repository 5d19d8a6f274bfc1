#!/bin/sh
# Usage: on_own_site.sh COMMAND...
# Makes ORRERY_TEST_DATABASE lead to a new schema of the shared PostgreSQL, and runs the command.
set -eu

programs=$("$(dirname "$0")/../../scripts/postgres.sh" find)
"$programs/psql" --no-psqlrc --quiet --command "CREATE SCHEMA online_$$" "$ORRERY_TEST_DATABASE"
ORRERY_TEST_DATABASE="$ORRERY_TEST_DATABASE&options=-csearch_path%3Donline_$$"
exec "$@"
