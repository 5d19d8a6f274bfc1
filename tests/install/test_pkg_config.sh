#!/bin/sh
# pkg-config gives all that a program needs, for the shared library and for the static one.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

extract_examples
# eval, since pkg-config escapes any space in a path.
eval "$CC -o shared moves.c $(pkg-config --cflags --libs orrery)"
needs_shared_library shared || fail "The program does not ask for liborrery.so.0."
expect_output moves env LD_LIBRARY_PATH="$libraries" ./shared

eval "$CC -static -o static moves.c $(pkg-config --static --cflags --libs orrery)"
expect_output moves ./static
