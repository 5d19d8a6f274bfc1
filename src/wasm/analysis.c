// What analysis and review ask of a position and of the engine. Scores here are White's.
#include "answer.h"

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

double EXPORT(winning_chances)(const orrery_position *position, int score, int mate) {
    return orrery_winning_chances(orrery_position_rules(position), score, mate);
}

orrery_verdict EXPORT(judge_move)(const orrery_position *position, int best_score, int best_mate, int score,
                                  int mate) {
    return orrery_judge_move(orrery_position_rules(position), best_score, best_mate, score, mate);
}

// Leaves its object open.
static void put_line(int score, int mate, const orrery_move *moves, size_t length) {
    put("{\"score\":%d,\"mate\":%d,\"moves\":[", score, mate);
    for (size_t i = 0; i < length; i++) {
        next_item();
        put("%u", moves[i]);
    }
    put("]");
}

const char *EXPORT(lines_json)(const orrery_engine *engine, const orrery_position *position) {
    int sign = orrery_position_turn(position) == ORRERY_WHITE ? 1 : -1;
    begin_answer();
    put("[");
    const orrery_search_info *info;
    for (int rank = 0; (info = orrery_engine_line(engine, rank)) && info->depth > 0; rank++) {
        next_item();
        put_line(sign * info->score, sign * info->mate, info->line, info->line_length);
        put(",\"depth\":%d}", info->depth);
    }
    put("]");
    return answer();
}

orrery_status EXPORT(review_new)(orrery_review **out, orrery_engine *engine, const orrery_position *end) {
    return orrery_review_new(out, engine, end, NULL);
}
