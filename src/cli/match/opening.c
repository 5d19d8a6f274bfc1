#include "opening.h"

#include "base/random.h"

#include <limits.h>
#include <stdlib.h>

enum { LEVEL_CENTIPAWNS = 90, BALANCE_DEPTH = 4, BALANCE_NODES = 20000, MOST_TRIES = 100 };

uint64_t derive_seed(uint64_t seed, uint64_t index) {
    return scramble(scramble(seed) + index);
}

orrery_move random_move(uint64_t *random, const orrery_position *position) {
    size_t count = 0;
    orrery_move *moves = list_moves(&count, position);
    orrery_move move = count ? moves[next_random(random) % count] : ORRERY_NO_MOVE;
    free(moves);
    return move;
}

// In centipawns; INT_MAX where no move was searched, as when the game is over, or a mate is in sight.
static int imbalance(orrery_engine *engine, const orrery_position *position) {
    orrery_search_options limits = {.size = sizeof limits, .depth = BALANCE_DEPTH, .nodes = BALANCE_NODES};
    must_succeed(orrery_engine_start(engine, position, &limits));
    orrery_engine_run(engine, 0);
    const orrery_search_info *info = orrery_engine_info(engine);
    return info->depth == 0 || info->mate ? INT_MAX : abs(info->score);
}

static Opening play_at_random(orrery_position *position, size_t plies, uint64_t *random) {
    Opening opening = {0};
    orrery_move move;
    while (opening.length < plies && (move = random_move(random, position)) != ORRERY_NO_MOVE) {
        must_succeed(orrery_position_make(position, move));
        opening.moves[opening.length++] = move;
    }
    return opening;
}

Opening choose_opening(const orrery_position *start, size_t plies, uint64_t seed) {
    Opening best = {0};
    if (plies == 0)
        return best;

    // An engine that remembered other openings would make this one depend on the order of play.
    orrery_engine_options options = {.size = sizeof options, .hash_mb = 1};
    orrery_engine *engine = NULL;
    must_succeed(orrery_engine_new(&engine, &options));
    int least = INT_MAX;
    for (int tries = 0; tries < MOST_TRIES && least > LEVEL_CENTIPAWNS; tries++) {
        orrery_position *position = NULL;
        must_succeed(orrery_position_copy(&position, start));
        Opening opening = play_at_random(position, plies, &seed);
        int found = imbalance(engine, position);
        if (found < least) {
            least = found;
            best = opening;
        }
        orrery_position_free(position);
    }
    orrery_engine_free(engine);
    return best;
}
