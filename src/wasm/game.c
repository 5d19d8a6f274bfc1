// Games: the calls that take or fill a struct, with its fields laid out as arguments or JSON.
#include "answer.h"

orrery_status EXPORT(game_new)(orrery_game **out, const char *variant, const char *stars,
                               const char *king_squares, const char *en_passant, const char *fen,
                               int64_t clock_ms, int64_t increment_ms, orrery_report *report) {
    orrery_rules_options settings = {sizeof settings, variant, stars, king_squares, en_passant};
    orrery_rules *rules = NULL;
    orrery_status status = orrery_rules_new(&rules, &settings, report);
    orrery_game_options options = {
        .size = sizeof options, .fen = fen, .clock_ms = clock_ms, .increment_ms = increment_ms};
    if (status == ORRERY_OK)
        status = orrery_game_new(out, rules, &options, report);
    orrery_rules_free(rules);
    return status;
}

const char *EXPORT(standing_json)(const orrery_game *game) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, game);
    begin_answer();
    put("{\"over\":%d,\"winner\":%d,\"result\":\"%s\",\"sentence\":\"%s\",\"claimable\":",
        state.ending != ORRERY_ONGOING, state.winner, state.result, state.sentence);
    put_string(state.claimable == ORRERY_THREEFOLD     ? "threefold"
               : state.claimable == ORRERY_FIFTY_MOVES ? "fifty"
                                                       : NULL);
    put(",\"drawOffer\":%d,\"ticking\":%d,\"clockMs\":[%lld,%lld]}", state.draw_offer, state.ticking,
        (long long)state.clock_ms[ORRERY_WHITE], (long long)state.clock_ms[ORRERY_BLACK]);
    return answer();
}
