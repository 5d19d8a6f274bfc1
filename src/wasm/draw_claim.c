// Looking ahead for a draw by repetition or fifty moves.
#include "board.h"

#include <stdlib.h>

static bool allows_claim(const orrery_position *position) {
    orrery_ending ending = orrery_position_standing(position);
    return ending == ORRERY_THREEFOLD || ending == ORRERY_FIFTY_MOVES;
}

// NOLINTNEXTLINE(misc-no-recursion): the page asks for two plies at most.
static orrery_move search(orrery_position *position, int plies) {
    size_t count = orrery_position_moves(NULL, 0, position);
    orrery_move *moves = grown(NULL, (count + 1) * sizeof *moves), found = ORRERY_NO_MOVE;
    orrery_position_moves(moves, count, position);
    for (size_t i = 0; i < count && found == ORRERY_NO_MOVE; i++) {
        if (orrery_position_make(position, moves[i]) != ORRERY_OK)
            break;
        if (allows_claim(position) || (plies > 1 && search(position, plies - 1) != ORRERY_NO_MOVE))
            found = moves[i];
        orrery_position_unmake(position);
    }
    free(moves);
    return found;
}

// The first move of a line that allows a claim within `plies`. The position is left as it was.
orrery_move EXPORT(move_towards_claim)(orrery_position *position, int plies) {
    return search(position, plies);
}
