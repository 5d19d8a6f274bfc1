# shellcheck shell=sh
# Each test_TOPIC.sh starts with this, which leaves it in an empty folder. CMakeLists.txt sets the variables.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
project=$(cd "$here/../.." && pwd)
libraries=${ORRERY_PREFIX:?}/${ORRERY_LIBDIR:?}
export PKG_CONFIG_LIBDIR="$libraries/pkgconfig"
unset PKG_CONFIG_PATH DESTDIR

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

# Writes out each block of docs/program/library.md whose first line is a comment that names a file. The `text` block
# after NAME.c is what it prints, and goes to NAME.expected.
extract_examples() {
    awk '
        /^```/ {
            opened = $0 != "```"
            file = $0 == "```text" ? example ".expected" : ""
            next
        }
        opened && $2 ~ /^[a-z_]+\.[ch]$/ { file = $2; example = substr(file, 1, length(file) - 2) }
        { opened = 0 }
        file { print >file }
    ' "$project/docs/program/library.md"
}

# expect_output EXAMPLE COMMAND...
expect_output() {
    expected=$1.expected
    shift
    "$@" >printed || fail "$* failed"
    diff -u "$expected" printed || fail "$* does not print what docs/program/library.md shows"
}

needs_shared_library() { readelf --dynamic "$1" | grep -q 'NEEDED.*\[liborrery\.so\.0\]'; }

# build_consumer CMAKE_FLAG...
build_consumer() {
    extract_examples
    cp "$here/consumer/CMakeLists.txt" .
    cmake -S . -B build "$@"
    cmake --build build --parallel 2
    expect_output moves build/moves
    expect_output moves build/moves_static
    if needs_shared_library build/moves_static; then fail "orrery::static is not static"; fi
}
