// Games and searches: the calls that take or fill a struct, with its fields laid out as arguments or JSON.
#include "answer.h"

int64_t IMPORT(now_ms)(void);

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

static int64_t read_clock(void *context) {
    (void)context;
    return now_ms();
}

// A `clock_ms` of 0 is no game clock.
orrery_status EXPORT(search_start)(orrery_engine *engine, const orrery_position *position, int level,
                                   uint32_t seed, int depth, int move_time_ms, int clock_ms,
                                   int increment_ms) {
    orrery_search_options options = {
        .size = sizeof options,
        .level = level,
        .seed = seed,
        .depth = depth,
        .move_time_ms = move_time_ms,
        .on_clock = clock_ms > 0,
        .clock_ms = clock_ms,
        .increment_ms = increment_ms,
        .now_ms = read_clock,
    };
    return orrery_engine_start(engine, position, &options);
}

// Unless `first` is ORRERY_NO_MOVE, only it and `second` are searched.
orrery_status EXPORT(lines_start)(orrery_engine *engine, const orrery_position *position, int lines,
                                  int depth, int move_time_ms, orrery_move first, orrery_move second) {
    const orrery_move rivals[] = {first, second};
    orrery_search_options options = {
        .size = sizeof options,
        .depth = depth,
        .move_time_ms = move_time_ms,
        .now_ms = read_clock,
        .moves = rivals,
        .move_count = first == ORRERY_NO_MOVE ? 0 : 2,
        .lines = lines,
    };
    return orrery_engine_start(engine, position, &options);
}

const char *EXPORT(search_json)(const orrery_engine *engine, const orrery_position *position) {
    const orrery_search_info *info = orrery_engine_info(engine);
    char uci[16];
    orrery_move_uci(uci, sizeof uci, orrery_position_rules(position), info->move);
    begin_answer();
    put("{\"move\":");
    put_string(info->move == ORRERY_NO_MOVE ? NULL : uci);
    put(",\"depth\":%d,\"score\":%d,\"mate\":%d,\"nodes\":%llu,\"elapsedMs\":%lld}", info->depth, info->score,
        info->mate, (unsigned long long)info->nodes, (long long)info->elapsed_ms);
    return answer();
}
