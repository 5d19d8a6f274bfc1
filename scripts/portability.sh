#!/bin/sh
# Usage: portability.sh BUILD_FOLDER [PART...]
# The parts, which are all run if none is named:
#   gcc, clang  build everything with that compiler, with warnings as errors
#   arm         builds the library for 64-bit Arm in the same way, and runs it under qemu
# Each must then count the perft vectors rightly, and search exactly as the build in BUILD_FOLDER does.
set -eu

build=$(cd "${1:?usage: portability.sh BUILD_FOLDER [PART...]}" && pwd)
shift
project=$(cd "$(dirname "$0")/.." && pwd)
work=$build/portability
mkdir -p "$work"

# build_with NAME CMAKE_FLAG...
build_with() {
    folder=$work/$1
    shift
    cmake -S "$project" -B "$folder" -DCMAKE_BUILD_TYPE=Release -DORRERY_WERROR=ON "$@" >/dev/null
    cmake --build "$folder" --parallel "${JOBS:-2}"
}

# fingerprint NAME COMPILER BUILD_FOLDER [EMULATOR]
fingerprint() {
    "$2" -std=c17 -O1 -static -I "$project/include" -o "$work/$1.fingerprint" \
        "$project/tests/portability/fingerprint.c" "$3/src/liborrery.a" -lm -pthread
    ${4:-} "$work/$1.fingerprint" <"$project/tests/vectors/perft.tsv" >"$work/$1.txt"
}

[ $# -gt 0 ] || set -- gcc clang arm
fingerprint expected cc "$build"
for part; do
    case $part in
    gcc | clang)
        "$project/scripts/setup.sh" test
        build_with "$part" -DCMAKE_C_COMPILER="$part" -DORRERY_TESTS=ON -DORRERY_PAGE_FROM="$build"
        fingerprint "$part" "$part" "$work/$part"
        ;;
    arm)
        "$project/scripts/setup.sh" arm
        build_with arm -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DORRERY_PROGRAM=OFF \
            -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
        fingerprint arm aarch64-linux-gnu-gcc "$work/arm" qemu-aarch64
        ;;
    *)
        echo "There is no part '$part'." >&2
        exit 2
        ;;
    esac
    diff -u "$work/expected.txt" "$work/$part.txt"
    echo "== $part: all $(wc -l <"$work/$part.txt") results agree"
done
