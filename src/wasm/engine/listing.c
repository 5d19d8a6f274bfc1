// What programs ask of a position, and the page does not. bindings/js/public/ calls these.
#include "../board.h"

#include <stdlib.h>

// The legal moves of one piece, or of all for ORRERY_NO_CELL, in SAN with a space after each.
const char *EXPORT(san_list)(const orrery_position *position, orrery_cell from) {
    size_t count = orrery_position_moves(NULL, 0, position);
    orrery_move *moves = grown(NULL, (count + 1) * sizeof *moves);
    char *text = grown(NULL, (count + 1) * MOVE_SIZE);
    if (from == ORRERY_NO_CELL)
        orrery_position_moves(moves, count, position);
    else
        count = orrery_position_moves_from(moves, count, position, from);
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        length += orrery_move_san(text + length, MOVE_SIZE, position, moves[i]);
        text[length++] = ' ';
    }
    begin_answer();
    put("%.*s", (int)length, text);
    free(text);
    free(moves);
    return answer();
}

const char *EXPORT(standing_name)(const orrery_position *position) {
    return orrery_ending_name(orrery_position_standing(position));
}
