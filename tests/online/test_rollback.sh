#!/bin/sh
# Usage: test_rollback.sh BENCH_CRASH ORRERY
# The crash test must fail for a server that comes back with an older copy of its database.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The first restart keeps a copy, and the second puts it back.
cat >"$work/forgetful" <<'END'
if [ -d "$2/older" ]; then
    rm -r "$2/data" && mv "$2/older" "$2/data"
elif [ -d "$2/data" ]; then
    cp -R "$2/data" "$2/older"
fi
exec "$1" serve --port 0 --data "$2/data" 2>>"$2/log"
END

status=0
"$1" --games 20 --kills 2 sh "$work/forgetful" "$2" "$work" >"$work/figures" || status=$?
cat "$work/figures"
[ $status -eq 1 ]
grep -q '^Games that lost something.[1-9]' "$work/figures"
