#include "game_row.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *const option_names[OPTION_COUNT] = {"stars", "kingSquares", "enPassant"};

void row_begin_turn_at(GameRow *row, int64_t time) {
    if (row->due)
        row->due += time - row->since;
    row->since = row->turn_began = time;
}

orrery_colour row_seat_of(const GameRow *row, const char *secret) {
    bool white = token_matches(&row->players[ORRERY_WHITE].secret_hash, secret);
    bool black = token_matches(&row->players[ORRERY_BLACK].secret_hash, secret);
    return white ? ORRERY_WHITE : black ? ORRERY_BLACK : ORRERY_NOBODY;
}

orrery_colour row_seat_of_person(const GameRow *row, const char *person) {
    for (orrery_colour colour = ORRERY_WHITE; *person && colour <= ORRERY_BLACK; colour++)
        if (strcmp(row->players[colour].holder, person) == 0)
            return colour;
    return ORRERY_NOBODY;
}

const char *colour_word(orrery_colour colour) {
    return colour == ORRERY_NOBODY ? NULL : colour == ORRERY_WHITE ? "white" : "black";
}

const char *row_skip_move(const char *cursor) {
    while (*cursor && *cursor++ != ' ')
        continue;
    return cursor;
}

const char *row_moves_from(const GameRow *row, int ply) {
    const char *cursor = row->moves ? row->moves : "";
    for (; ply > 0; ply--)
        cursor = row_skip_move(cursor);
    return cursor;
}

size_t row_uci_length(const char *cursor) {
    size_t length = 0;
    while (length < WORD_SIZE - 1 && isalnum((unsigned char)cursor[length]))
        length++;
    return cursor[length] == '/' ? length : 0;
}

bool row_next_move(const char **cursor, StoredMove *out) {
    size_t length = row_uci_length(*cursor);
    if (length == 0)
        return false;
    memcpy(out->uci, *cursor, length);
    out->uci[length] = '\0';
    out->clock_ms = strtoll(*cursor + length + 1, NULL, 10);
    *cursor = row_skip_move(*cursor);
    return true;
}

int row_common_plies(const GameRow *a, const GameRow *b) {
    int plies = 0;
    for (const char *left = row_moves_from(a, 0), *right = row_moves_from(b, 0); *left && *left == *right;
         right++)
        plies += *left++ == ' ';
    return plies;
}

bool row_copy_moves(GameRow *row, const GameRow *source, int plies, const StoredMove *added) {
    char last[48] = "";
    if (added)
        snprintf(last, sizeof last, "%s/%lld ", added->uci, (long long)added->clock_ms);
    const char *first = row_moves_from(source, 0);
    size_t kept = (size_t)(row_moves_from(source, plies) - first);
    size_t last_size = strlen(last) + 1;
    row->moves = malloc(kept + last_size);
    if (!row->moves)
        return false;
    memcpy(row->moves, first, kept);
    memcpy(row->moves + kept, last, last_size);
    return true;
}
