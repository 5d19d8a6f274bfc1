#include "progress.h"

#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

void show_progress(const char *text) {
    fprintf(stderr, isatty(STDERR_FILENO) ? ERASE_LINE "%s" : "%s\n", text);
}

void erase_progress(void) {
    if (isatty(STDERR_FILENO))
        fputs(ERASE_LINE, stderr);
}
