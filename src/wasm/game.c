// Games: the calls that take or fill a struct, with its fields laid out as arguments or JSON.
#include "board.h"

orrery_status EXPORT(game_new)(orrery_game **out, const char *ruleset, const char *fen, int64_t clock_ms,
                               int64_t increment_ms, orrery_report *report) {
    orrery_rules *rules = NULL;
    orrery_status status = orrery_rules_parse(&rules, ruleset, report);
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
    put("{\"over\":%d,\"winner\":%d,\"result\":\"%s\",\"claimable\":", state.ending != ORRERY_ONGOING,
        state.winner, state.result);
    put_string(state.claimable == ORRERY_ONGOING ? NULL : orrery_ending_name(state.claimable));
    put(",\"ending\":\"%s\",\"message\":", orrery_ending_name(state.ending));
    orrery_message *message = NULL;
    put_new_message(orrery_ending_message(&message, state.ending, state.winner), &message);
    put(",\"drawOffer\":%d,\"ticking\":%d,\"clockMs\":[%lld,%lld]}", state.draw_offer, state.ticking,
        (long long)state.clock_ms[ORRERY_WHITE], (long long)state.clock_ms[ORRERY_BLACK]);
    return answer();
}
