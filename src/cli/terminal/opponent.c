#include "opponent.h"

#include "../command.h"
#include "interrupt.h"

enum {
    TOP_LEVEL_MOVE_MS = 2000,
    ADVICE_NODES = 400000, // a count and not a time, so that the same question gets the same answer
    CLEARLY_WORSE = -100,
    BARELY_BETTER = 25,
    EARLIEST_LEVEL_DRAW = 30, // before this move, the computer plays on in a level position
};

void opponent_free(Opponent *opponent) {
    orrery_engine_free(opponent->engine);
    opponent->engine = NULL;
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

static Opinion search(orrery_engine *engine, const orrery_position *position, orrery_search_options options) {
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
    return search(opponent->engine, orrery_game_position(game), options);
}

// Advice has an engine of its own, so that asking for it does not change the game that a seed gives.
Opinion best_advice(const orrery_position *position) {
    orrery_engine *engine = new_engine();
    Opinion opinion = search(engine, position, (orrery_search_options){.nodes = ADVICE_NODES});
    orrery_engine_free(engine);
    return opinion;
}

bool accepts_draw(const orrery_position *position) {
    Opinion of_mover = best_advice(position);
    if (of_mover.mate != 0)
        return of_mover.mate > 0;
    int own_score = -of_mover.score;
    return own_score <=
           (orrery_position_move_number(position) < EARLIEST_LEVEL_DRAW ? CLEARLY_WORSE : BARELY_BETTER);
}
