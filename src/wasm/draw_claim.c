// Looking ahead for a draw by repetition or fifty moves.
#include "board.h"

#include <stdlib.h>

// Without memory no claim is offered, and the game goes on.
orrery_move EXPORT(drawing_move)(const orrery_position *position) {
    orrery_move move = ORRERY_NO_MOVE;
    orrery_position_drawing_move(&move, position);
    return move;
}

// Whether a move allows a claim, at once or with the answer to it. The position is left as it was.
bool EXPORT(is_draw_near)(orrery_position *position) {
    size_t count = orrery_position_moves(NULL, 0, position);
    orrery_move *moves = grown(NULL, (count + 1) * sizeof *moves), answer = ORRERY_NO_MOVE;
    orrery_position_moves(moves, count, position);
    orrery_position_drawing_move(&answer, position);
    for (size_t i = 0;
         i < count && answer == ORRERY_NO_MOVE && orrery_position_make(position, moves[i]) == ORRERY_OK;
         i++) {
        orrery_position_drawing_move(&answer, position);
        orrery_position_unmake(position);
    }
    free(moves);
    return answer != ORRERY_NO_MOVE;
}
