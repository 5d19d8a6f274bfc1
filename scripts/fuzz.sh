#!/bin/sh
# Usage: fuzz.sh BUILD SECONDS [NAME...]
# Runs the fuzz targets one after another. Their corpora grow in BUILD, where any input that fails is left too.
set -eu

usage='usage: fuzz.sh BUILD SECONDS [NAME...]'
build=${1:?$usage}
seconds=${2:?$usage}
shift 2
sources=$(dirname "$0")/../tests/fuzz
if [ $# -eq 0 ]; then
    for file in "$sources"/fuzz_*.c; do
        name=$(basename "$file" .c)
        set -- "$@" "${name#fuzz_}"
    done
fi

failed=
for name; do
    if [ ! -f "$sources/fuzz_$name.c" ]; then
        echo "fuzz.sh: there is no tests/fuzz/fuzz_$name.c" >&2
        exit 2
    fi
    mkdir -p "$build/corpus/$name"
    dictionary=$sources/$name.dict
    [ -f "$dictionary" ] || dictionary=
    log=$build/$name.log
    echo "$name: fuzzing for $seconds s; the log is $log"
    if "$build/tests/fuzz/fuzz_$name" -max_total_time="$seconds" -timeout=10 -max_len=4096 \
        ${dictionary:+"-dict=$dictionary"} -artifact_prefix="$build/$name-" \
        "$build/corpus/$name" "$sources/seeds/$name" >"$log" 2>&1; then
        tail -n 1 "$log"
    else
        tail -n 40 "$log"
        failed="$failed $name"
    fi
done
if [ -n "$failed" ]; then
    echo "Failed:$failed. Once that is mended, keep the input in tests/fuzz/seeds/." >&2
    exit 1
fi
