#!/usr/bin/env bash
# Usage: page_answers.sh COMMAND...
# Runs a command that ends by serving the page, asks for the page and the files that it names, and stops it.
# Bash can open a socket, so this works on a system that has nothing else.
set -euo pipefail

fail() {
    echo "$*" >&2
    exit 1
}

# Prints the reply to a path, which must be a success.
get() {
    local status
    exec 4<>"/dev/tcp/127.0.0.1/$port"
    printf 'GET %s HTTP/1.1\r\nHost: 127.0.0.1:%s\r\nConnection: close\r\n\r\n' "$1" "$port" >&4
    read -r status <&4
    [[ $status == *" 200 "* ]] || fail "$1 answers: $status"
    tr -d '\0' <&4
}

exec 3< <(exec "$@")
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server" || true' EXIT

port=
while [ -z "$port" ] && read -r line <&3; do
    echo "$line"
    if [[ $line == "listening on http://127.0.0.1:"* ]]; then port=${line##*:}; fi
done
[ -n "$port" ] || fail "It ended without serving: $*"

page=$(get /)
[[ $page == *"<title>Orrery"* ]] || fail "This is not Orrery's page: $page"
files=$(grep -a -o -E '(src|href)="[^":#]+"' <<<"$page" | cut -d '"' -f 2 | sort -u)
for file in $files licences.txt; do
    get "/${file#./}" >/dev/null
    echo "$file answers"
done
