#!/bin/sh
# A CMake project finds the installed libraries.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

build_consumer -DCMAKE_PREFIX_PATH="$ORRERY_PREFIX"
grep -q -F "orrery_DIR:PATH=$libraries/" build/CMakeCache.txt || fail "Another Orrery was found."
needs_shared_library build/moves || fail "orrery::orrery is not the shared library."
