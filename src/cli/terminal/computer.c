#include "computer.h"

#include "support/interrupt.h"

enum {
    TOP_LEVEL_MOVE_MS = 2000,
    ADVICE_NODES = 400000,  // a count and not a time, so that the same question gets the same answer
    MOST_PIECES_SOLVED = 3, // at the board; larger tables are used if `orrery tables` has built them
    CLEARLY_WORSE = -100,
    BARELY_BETTER = 25,
    EARLIEST_LEVEL_DRAW = 30, // before this move, the computer plays on in a level position
};

void opponent_free(Opponent *opponent) {
    orrery_engine_free(opponent->engine);
    opponent->engine = NULL;
    close_cache(&opponent->cache);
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

static Opinion search(orrery_engine *engine, Cache *cache, const orrery_position *position,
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
    return (Opinion){info->move, info->score, info->mate};
}

Opinion choose_move(Opponent *opponent, const orrery_game *game) {
    if (!opponent->engine)
        opponent->engine = new_engine();
    orrery_search_options options = {
        .level = opponent->level,
        .seed = opponent->seed,
        .move_time_ms = opponent->level == ORRERY_MAX_LEVEL ? TOP_LEVEL_MOVE_MS : 0,
    };
    return search(opponent->engine, &opponent->cache, orrery_game_position(game), options);
}

// Advice has an engine of its own, so that asking for it does not change the game that a seed gives.
Opinion best_advice(Opponent *opponent, const orrery_position *position) {
    orrery_engine *engine = new_engine();
    Opinion opinion = search(engine, &opponent->cache, position,
                             (orrery_search_options){.level = ORRERY_MAX_LEVEL, .nodes = ADVICE_NODES});
    orrery_engine_free(engine);
    return opinion;
}

bool accepts_draw(Opponent *opponent, const orrery_position *position) {
    Opinion of_mover = best_advice(opponent, position);
    if (of_mover.mate != 0)
        return of_mover.mate > 0;
    int own_score = -of_mover.score;
    return own_score <=
           (orrery_position_move_number(position) < EARLIEST_LEVEL_DRAW ? CLEARLY_WORSE : BARELY_BETTER);
}
