#include "server/hall/sheet.h"

#include <stdlib.h>
#include <string.h>

orrery_colour sheet_seat_of(const Sheet *sheet, const char *secret) {
    bool white = token_matches(&sheet->players[ORRERY_WHITE].secret_hash, secret);
    bool black = token_matches(&sheet->players[ORRERY_BLACK].secret_hash, secret);
    return white ? ORRERY_WHITE : black ? ORRERY_BLACK : ORRERY_NOBODY;
}

const char *colour_word(orrery_colour colour) {
    return colour == ORRERY_NOBODY ? NULL : colour == ORRERY_WHITE ? "white" : "black";
}

const char *sheet_moves_from(const Sheet *sheet, int ply) {
    const char *cursor = sheet->moves ? sheet->moves : "";
    for (; ply > 0 && *cursor; cursor++)
        ply -= *cursor == ' ';
    return cursor;
}

bool sheet_next_move(const char **cursor, SheetMove *out) {
    size_t length = strcspn(*cursor, "/");
    if (length >= sizeof out->uci || !(*cursor)[length])
        return false;
    memcpy(out->uci, *cursor, length);
    out->uci[length] = '\0';
    char *end;
    out->clock_ms = strtoll(*cursor + length + 1, &end, 10);
    *cursor = end + (*end == ' ');
    return true;
}

bool sheet_copy_moves(Sheet *sheet, const Sheet *source, int plies, const SheetMove *added) {
    char last[48] = "";
    if (added)
        snprintf(last, sizeof last, "%s/%lld ", added->uci, (long long)added->clock_ms);
    const char *first = sheet_moves_from(source, 0);
    size_t kept = (size_t)(sheet_moves_from(source, plies) - first);
    size_t last_size = strlen(last) + 1;
    sheet->moves = malloc(kept + last_size);
    if (!sheet->moves)
        return false;
    memcpy(sheet->moves, first, kept);
    memcpy(sheet->moves + kept, last, last_size);
    return true;
}
