#!/bin/sh
# Each installed header stands alone, in C and in C++, and a C++ program can link every function.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

set -- -Wall -Wextra -Wpedantic -Werror -I "$ORRERY_PREFIX/include"
for header in "$ORRERY_PREFIX"/include/orrery/*.h; do
    line="#include <orrery/${header##*/}>"
    echo "$line" | $CC -std=c17 "$@" -Wstrict-prototypes -fsyntax-only -x c -
    echo "$line" | ${CXX:-c++} -std=c++11 "$@" -fsyntax-only -x c++ -
done

{
    echo '#include <orrery/orrery.h>'
    sed -n 's/^function \([a-z0-9_]*\):.*/auto *\1_address = \1;/p' "$here/api.txt"
    echo 'int main() { return *orrery_version_address() ? 0 : 1; }'
} >every_function.cpp
${CXX:-c++} -std=c++11 "$@" -o every_function every_function.cpp -L "$libraries" -lorrery
LD_LIBRARY_PATH=$libraries ./every_function
