#!/bin/sh
# Every C example of docs/program/library.md compiles, prints what the page shows, and frees all that it makes.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

extract_examples
[ "$(grep -c '^```c$' "$project/docs/program/library.md")" -eq "$(find . -name '*.[ch]' | wc -l)" ] ||
    fail "Each C block of docs/program/library.md must begin with a comment that names its file."

for source in *.c; do
    $CC -std=c17 -Wall -Wextra -Wpedantic -Werror -fsanitize=leak -I "$ORRERY_PREFIX/include" -o example \
        "$source" "$libraries/liborrery.a" -lm -pthread
    expect_output "${source%.c}" ./example
done
