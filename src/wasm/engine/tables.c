// Solved endings, built in memory when the page first needs them.
#include "../answer.h"

// Gives the engine the tables of a position's game: `tables`, or new ones in their place. NULL if memory has
// run out.
orrery_tables *EXPORT(tables_for)(orrery_engine *engine, orrery_tables *tables,
                                  const orrery_position *position) {
    const orrery_rules *rules = orrery_position_rules(position);
    if (tables && orrery_tables_suit(tables, rules))
        return tables;
    orrery_tables_free(tables);
    tables = NULL;
    orrery_tables_new(&tables, rules, NULL);
    orrery_engine_use_tables(engine, tables);
    return tables;
}

bool EXPORT(level_uses_tables)(int level) {
    return level == 0 || level >= ORRERY_TABLES_LEVEL;
}

// False if the ending has more pieces than that, or would take more than some seconds.
bool EXPORT(tables_start)(orrery_tables *tables, const orrery_position *position, int most_pieces) {
    orrery_build_options options = {.size = sizeof options,
                                    .position = position,
                                    .max_pieces = most_pieces,
                                    .max_positions = ORRERY_QUICK_POSITIONS};
    return orrery_tables_start(tables, &options) == ORRERY_OK;
}

// True once there is no more that it can do. Without the memory for a table, the engine searches instead.
bool EXPORT(tables_run)(orrery_tables *tables, uint32_t slice_positions) {
    bool done = false;
    return orrery_tables_run(&done, tables, slice_positions) != ORRERY_OK || done;
}

const char *EXPORT(probe_json)(orrery_tables *tables, const orrery_position *position) {
    static const char *const OUTCOMES[] = {
        [ORRERY_PROBE_WIN] = "win", [ORRERY_PROBE_DRAW] = "draw", [ORRERY_PROBE_LOSS] = "loss"};
    orrery_probe probe = {.size = sizeof probe};
    if (orrery_tables_probe(&probe, tables, position) != ORRERY_OK || probe.outcome > ORRERY_PROBE_LOSS)
        return "null";
    char uci[16];
    orrery_move_uci(uci, sizeof uci, orrery_position_rules(position), probe.best);
    begin_answer();
    put("{\"outcome\":\"%s\",\"moves\":%d,\"best\":", OUTCOMES[probe.outcome], probe.moves);
    put_string(probe.best == ORRERY_NO_MOVE ? NULL : uci);
    put("}");
    return answer();
}
