// Positions written as lists of pieces, which for three boards is far easier to read than a FEN.
#ifndef TESTS_LIBRARY_PLACING_H
#define TESTS_LIBRARY_PLACING_H

#include "support.h"

// "e4" or "Be4".
static inline orrery_cell cell_named(const char *name) {
    int level = name[0] >= 'A' && name[0] <= 'C' ? *name++ - 'A' : 0;
    return level * BOARD_CELLS + (name[1] - '1') * 8 + name[0] - 'a';
}

// "KCe1 kAe8; w E": each piece and its cell, then the FEN's other fields.
static inline short_text placed(const char *game, const char *list) {
    char pieces[MAX_CELLS] = {0};
    for (; *list != ';'; list += strcspn(list, " ;")) {
        list += strspn(list, " ");
        pieces[cell_named(list + 1)] = *list;
    }
    return fen_from_cells(pieces, strncmp(game, "space", 5) == 0 ? 3 : 1, list + 2);
}

static inline void append_text(short_text *out, const char *separator, const char *text) {
    size_t length = strlen(out->text);
    snprintf(out->text + length, sizeof out->text - length, "%s%s", length ? separator : "", text);
}

#endif
