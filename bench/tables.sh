#!/bin/sh
# Usage: tables.sh ORRERY [GAME FLAGS...]
# Builds a game's whole set of tables, the sphere's by default, in a folder of its own. Then it checks every
# entry against its successors, and prints what the tables hold.
set -eu

orrery=${1:?usage: tables.sh ORRERY [GAME FLAGS...]}
shift
export LC_ALL=C

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ORRERY_TABLES="$work/tables"

for verb in build check; do
    /usr/bin/time -a -o "$work/times" -f "$verb %e %U %S %M" "$orrery" tables "$verb" "$@" >"$work/$verb" || {
        cat "$work/$verb" >&2
        exit 1
    }
done
"$orrery" tables list "$@"

echo
echo "Tables: $(wc -l <"$work/check") endings, $(du -sm "$ORRERY_TABLES" | cut -f 1) MiB, every entry sound;" \
    "$(getconf _NPROCESSORS_ONLN) cores"
awk '{ printf "%s: %.1f s, %.1f s of CPU, %.0f MiB of memory\n", $1, $2, $3 + $4, $5 / 1024 }' "$work/times"
