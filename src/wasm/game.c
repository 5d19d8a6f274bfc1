// Games: the calls that take or fill a struct, with its fields laid out as arguments or JSON.
#include "board.h"

// Frees `rules`.
static orrery_status start_game(orrery_game **out, orrery_rules *rules, const char *fen, int64_t clock_ms,
                                int64_t increment_ms, orrery_report *report) {
    orrery_game_options options = {
        .size = sizeof options, .fen = fen, .clock_ms = clock_ms, .increment_ms = increment_ms};
    orrery_status status = orrery_game_new(out, rules, &options, report);
    orrery_rules_free(rules);
    return status;
}

orrery_status EXPORT(game_from_ruleset)(orrery_game **out, const char *ruleset, const char *fen,
                                        int64_t clock_ms, int64_t increment_ms, orrery_report *report) {
    orrery_rules *rules = NULL;
    orrery_status status = orrery_rules_parse(&rules, ruleset, report);
    return status == ORRERY_OK ? start_game(out, rules, fen, clock_ms, increment_ms, report) : status;
}

orrery_status EXPORT(game_new)(orrery_game **out, const char *variant, const char *stars,
                               const char *king_squares, const char *en_passant, const char *fen,
                               int64_t clock_ms, int64_t increment_ms, orrery_report *report) {
    orrery_rules_options settings = {sizeof settings, variant, stars, king_squares, en_passant};
    orrery_rules *rules = NULL;
    orrery_status status = orrery_rules_new(&rules, &settings, report);
    return status == ORRERY_OK ? start_game(out, rules, fen, clock_ms, increment_ms, report) : status;
}

const char *EXPORT(standing_json)(const orrery_game *game) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, game);
    begin_answer();
    put("{\"over\":%d,\"winner\":%d,\"result\":\"%s\",\"sentence\":\"%s\",\"claimable\":",
        state.ending != ORRERY_ONGOING, state.winner, state.result, state.sentence);
    put_string(state.claimable == ORRERY_ONGOING ? NULL : orrery_ending_name(state.claimable));
    put(",\"ending\":\"%s\",\"message\":", orrery_ending_name(state.ending));
    orrery_message *message = NULL;
    put_new_message(orrery_ending_message(&message, state.ending, state.winner), &message);
    put(",\"drawOffer\":%d,\"ticking\":%d,\"clockMs\":[%lld,%lld]}", state.draw_offer, state.ticking,
        (long long)state.clock_ms[ORRERY_WHITE], (long long)state.clock_ms[ORRERY_BLACK]);
    return answer();
}
