#!/bin/sh
# Usage: plays.sh PROGRAM
# An installed program plays both games in the terminal, and serves its page, with nothing but itself.
set -eu

program=${1:?usage: plays.sh PROGRAM}
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME="$scratch" XDG_DATA_HOME="$scratch" XDG_CACHE_HOME="$scratch" XDG_STATE_HOME="$scratch"

for variant in spherical space; do
    "$program" play --variant "$variant" --white computer --black computer --level 1 --seed 1 \
        --pgn "$variant.pgn" </dev/null >/dev/null
    state=$("$program" pgn check "$variant.pgn" | cut -f 2)
    echo "$variant: $state"
    case $state in '' | ongoing | error) exit 1 ;; esac
done

"$here/page_answers.sh" "$program" serve --port 0 --log none
