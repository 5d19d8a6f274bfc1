#include "board.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char (*names)[MOVE_SIZE];
    size_t count;
} Seen;

// A move has meaning only in its own position, so moves of different ones are compared as text.
static bool is_new(Seen *seen, const orrery_position *position, orrery_move move) {
    seen->names = grown(seen->names, (seen->count + 1) * sizeof *seen->names);
    orrery_move_uci(seen->names[seen->count], MOVE_SIZE, orrery_position_rules(position), move);
    for (size_t i = 0; i < seen->count; i++)
        if (strcmp(seen->names[i], seen->names[seen->count]) == 0)
            return false;
    seen->count++;
    return true;
}

static void put_new_moves(Seen *seen, const orrery_position *position, orrery_cell from) {
    size_t count;
    orrery_move *moves = moves_from(&count, position, from);
    for (size_t i = 0; i < count; i++)
        if (is_new(seen, position, moves[i])) {
            next_item();
            put_move(position, moves[i]);
        }
    free(moves);
}

// Every move that the waiting side's piece has after some move of its opponent's.
const char *EXPORT(premoves_json)(const orrery_position *now, orrery_cell from) {
    orrery_position *position;
    if (orrery_position_copy(&position, now) != ORRERY_OK)
        abort();
    size_t count = orrery_position_moves(NULL, 0, now);
    orrery_move *replies = grown(NULL, (count + 1) * sizeof *replies);
    orrery_position_moves(replies, count, now);
    Seen seen = {0};
    begin_answer();
    put("[");
    for (size_t i = 0; i < count; i++) {
        if (orrery_position_make(position, replies[i]) != ORRERY_OK)
            abort();
        if (orrery_position_piece(position, from) == orrery_position_piece(now, from))
            put_new_moves(&seen, position, from);
        orrery_position_unmake(position);
    }
    put("]");
    free(seen.names);
    free(replies);
    orrery_position_free(position);
    return answer();
}
