#include "computer.h"

#include "support/interrupt.h"

enum {
    TOP_LEVEL_MOVE_MS = 2000,
    HINT_NODES = 400000,    // a count and not a time, so that the same question gets the same answer
    MOST_PIECES_SOLVED = 3, // at the board; larger tables are used if `orrery tables` has built them
};

void computer_free(Computer *computer) {
    orrery_engine_free(computer->engine);
    computer->engine = NULL;
    close_cache(&computer->cache);
}

static bool stop_on_interrupt(void *unused) {
    (void)unused;
    return interrupted();
}

static orrery_engine *new_engine(void) {
    orrery_engine *engine = NULL;
    must_succeed(orrery_engine_new(&engine, NULL));
    return engine;
}

static SearchResult search(orrery_engine *engine, Cache *cache, const orrery_position *position,
                           orrery_search_options options) {
    if (options.level >= ORRERY_TABLES_LEVEL) {
        orrery_engine_use_tables(engine, open_cache(cache, orrery_position_rules(position)));
        build_tables(cache, (orrery_build_options){.position = position, .max_pieces = MOST_PIECES_SOLVED},
                     NULL);
    }
    options.size = sizeof options;
    options.now_ms = monotonic_ms;
    options.should_stop = stop_on_interrupt;
    must_succeed(orrery_engine_start(engine, position, &options));
    orrery_engine_run(engine, 0);
    const orrery_search_info *info = orrery_engine_info(engine);
    return (SearchResult){info->move, info->score, info->mate};
}

SearchResult choose_move(Computer *computer, const orrery_game *game) {
    if (!computer->engine)
        computer->engine = new_engine();
    orrery_search_options options = {
        .level = computer->level,
        .seed = computer->seed,
        .move_time_ms = computer->level == ORRERY_MAX_LEVEL ? TOP_LEVEL_MOVE_MS : 0,
    };
    return search(computer->engine, &computer->cache, orrery_game_position(game), options);
}

// This has an engine of its own, so that asking for a hint does not change the game that a seed gives.
SearchResult search_at_full_strength(Computer *computer, const orrery_position *position) {
    orrery_engine *engine = new_engine();
    SearchResult result = search(engine, &computer->cache, position,
                                 (orrery_search_options){.level = ORRERY_MAX_LEVEL, .nodes = HINT_NODES});
    orrery_engine_free(engine);
    return result;
}

bool accepts_draw(Computer *computer, const orrery_position *position) {
    int movers_score = search_at_full_strength(computer, position).score;
    return orrery_accepts_draw(-movers_score, orrery_position_move_number(position));
}
