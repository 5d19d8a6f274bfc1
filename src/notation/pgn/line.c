#include "notation/pgn/line.h"

#include "base/memory.h"

#include <stdlib.h>

bool follow_item(Line *line, orrery_item_kind kind, Move move) {
    if (kind == ORRERY_ITEM_MOVE)
        return extend_history(line->position, move);
    if (kind == ORRERY_ITEM_OPEN) {
        if (!RESERVE(line->branches, line->capacity, line->depth + 1))
            return false;
        Move replaced = orrery_position_unmake(line->position);
        line->branches[line->depth++] = (Branch){line->position->plies, replaced};
    } else if (kind == ORRERY_ITEM_CLOSE && line->depth > 0) {
        const Branch *branch = &line->branches[--line->depth];
        while (line->position->plies > branch->plies)
            orrery_position_unmake(line->position);
        // This cannot fail: the history has been this long before.
        return extend_history(line->position, branch->move);
    }
    return true;
}

void free_line(Line *line) {
    orrery_position_free(line->position);
    free(line->branches);
}
