// Usage: self_play GAME GAMES NODES SEED [NETWORK]
// Plays the engine against itself from random openings, and prints a line for each quiet position: the result
// and the search's score, both for White, and the FEN. NETWORK is a file, or - for the
// hand-made evaluation; without it the engine plays as it is shipped.
#include "base/random.h"
#include "engine/score.h"
#include "engine_game.h"
#include "notation/fen.h"
#include "rules/history.h"

#include <orrery/orrery.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int score;
    char fen[FEN_SIZE];
} ScoredFen;

const char TOOL_NAME[] = "self_play";

// A search ends with the first iteration that passes the budget, since one that is cut short is wasted.
enum { HARD_LIMIT_FACTOR = 6 };

typedef struct {
    orrery_engine *engine;
    bool hand_made;
    uint64_t budget; // in nodes
    bool is_spent;
    ScoredFen samples[MAX_PLIES]; // of the present game
    size_t count;
} Sampler;

static void note_iteration(const orrery_search_info *info, void *context) {
    Sampler *sampler = context;
    sampler->is_spent = info->nodes >= sampler->budget;
}

static bool is_spent(void *context) {
    return ((const Sampler *)context)->is_spent;
}

static const orrery_search_info *search_and_sample(const orrery_position *position, void *context) {
    Sampler *sampler = context;
    sampler->is_spent = false;
    orrery_search_options limits = {.nodes = HARD_LIMIT_FACTOR * sampler->budget,
                                    .on_progress = note_iteration,
                                    .should_stop = is_spent,
                                    .context = sampler,
                                    .hand_made = sampler->hand_made};
    const orrery_search_info *info = run_search(sampler->engine, position, limits);
    if (abs(info->score) < DECIDED_SCORE && info->depth > 1 && !in_check(&position->now) &&
        !material_gain(&position->now, info->move)) {
        ScoredFen *sample = &sampler->samples[sampler->count++];
        sample->score = position->now.turn == WHITE ? info->score : -info->score;
        orrery_position_fen(sample->fen, sizeof sample->fen, position);
    }
    return info;
}

static void load_network(orrery_engine *engine, const char *path) {
    size_t size;
    const uint8_t *bytes = network_bytes(&size, path);
    require(orrery_engine_load_network(engine, bytes, size, NULL) == ORRERY_OK,
            "that is not a sound network");
}

int main(int argc, char **argv) {
    require(argc == 5 || argc == 6, "usage: self_play GAME GAMES NODES SEED [NETWORK]");
    uint64_t games = strtoull(argv[2], NULL, 10);
    uint64_t nodes = strtoull(argv[3], NULL, 10);
    uint64_t random = scramble(strtoull(argv[4], NULL, 10));
    require(games > 0 && nodes > 0, "GAMES and NODES must be positive numbers");
    orrery_rules *rules = rules_named(argv[1]);
    orrery_engine *engine = engine_with_hash(1);
    Sampler sampler = {
        .engine = engine, .hand_made = argc == 6 && strcmp(argv[5], "-") == 0, .budget = nodes};
    if (argc == 6 && !sampler.hand_made)
        load_network(engine, argv[5]);

    int results[3] = {0};
    for (uint64_t played = 0; played < games;) {
        orrery_game *game = random_opening(rules, &random);
        orrery_engine_clear(engine);
        sampler.count = 0;
        int result = play_out(game, search_and_sample, &sampler);
        orrery_game_free(game);
        if (result == NO_RESULT)
            continue;
        for (size_t i = 0; i < sampler.count; i++)
            printf("%.1f\t%d\t%s\n", result / 2.0, sampler.samples[i].score, sampler.samples[i].fen);
        results[result]++;
        played++;
    }
    fprintf(stderr, "%s: White won %d, drew %d and lost %d\n", argv[1], results[WIN], results[DRAW],
            results[LOSS]);
    orrery_engine_free(engine);
    orrery_rules_free(rules);
    require(fflush(stdout) == 0 && !ferror(stdout), "the positions could not be written");
    return 0;
}
