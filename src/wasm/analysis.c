// What analysis asks of a position and of a score.
#include "board.h"

const char *EXPORT(attacked_json)(const orrery_position *position, orrery_colour side) {
    begin_answer();
    put("[");
    for (orrery_cell cell = 0; cell < 64 * orrery_rules_levels(orrery_position_rules(position)); cell++) {
        if (orrery_position_attackers(NULL, 0, position, cell, side) > 0) {
            next_item();
            put("%d", cell);
        }
    }
    put("]");
    return answer();
}

// Null where play goes on unless a draw is claimed.
const char *EXPORT(position_ending_json)(const orrery_position *position) {
    orrery_ending ending = orrery_position_standing(position);
    bool goes_on = ending == ORRERY_ONGOING || ending == ORRERY_THREEFOLD || ending == ORRERY_FIFTY_MOVES;
    begin_answer();
    put_string(goes_on ? NULL : orrery_ending_name(ending));
    return answer();
}

double EXPORT(winning_chances)(const orrery_position *position, int score, int mate) {
    return orrery_winning_chances(orrery_position_rules(position), score, mate);
}

orrery_verdict EXPORT(judge_move)(const orrery_position *position, int best_score, int best_mate, int score,
                                  int mate) {
    return orrery_judge_move(orrery_position_rules(position), best_score, best_mate, score, mate);
}

const char *EXPORT(arrow_json)(const orrery_position *position, orrery_cell from, orrery_cell to) {
    begin_answer();
    put("[");
    orrery_arrow_route(position, from, to, put_route, NULL);
    put("]");
    return answer();
}
