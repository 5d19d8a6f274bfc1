// Part of every test that runs the program, which so neither reads nor writes the user's tables.
#include <stdlib.h>

__attribute__((constructor)) static void hide_the_cache(void) {
    setenv("ORRERY_TABLES", "/dev/null/tables", 1);
}
