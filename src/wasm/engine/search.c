// Searches and reviews: the calls that take or fill a struct, with its fields as arguments or JSON.
#include "../answer.h"

int64_t IMPORT(now_ms)(void);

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

// Leaves its object open.
static void put_line(int score, int mate, const orrery_move *moves, size_t length) {
    put("{\"score\":%d,\"mate\":%d,\"moves\":[", score, mate);
    for (size_t i = 0; i < length; i++) {
        next_item();
        put("%u", moves[i]);
    }
    put("]");
}

// Scores are White's.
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
