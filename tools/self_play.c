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
    uint64_t nodes;
    bool is_spent;
} Budget;

static void note_iteration(const orrery_search_info *info, void *context) {
    Budget *budget = context;
    budget->is_spent = info->nodes >= budget->nodes;
}

static bool is_spent(void *context) {
    return ((const Budget *)context)->is_spent;
}

// Returns White's result, or NO_RESULT for an opening that decides the game.
static int play_game(ScoredFen *samples, size_t *count, orrery_game *game, orrery_engine *engine,
                     const orrery_search_options *limits) {
    orrery_engine_clear(engine);
    size_t opening = orrery_game_plies(game);
    Adjudication adjudication = {0};
    while (result_of(game) == NO_RESULT) {
        const orrery_position *position = orrery_game_position(game);
        ((Budget *)limits->context)->is_spent = false;
        orrery_engine_start(engine, position, limits);
        orrery_engine_run(engine, 0);
        const orrery_search_info *info = orrery_engine_info(engine);
        int score = position->now.turn == WHITE ? info->score : -info->score;
        if (orrery_game_plies(game) == opening && abs(score) > MOST_OPENING_LEAD)
            return NO_RESULT;
        int result = adjudicate(&adjudication, game, score);
        if (result != NO_RESULT)
            return result;
        if (!adjudication.decided && info->depth > 1 && !in_check(&position->now) &&
            !material_gain(&position->now, info->move)) {
            samples[*count].score = score;
            orrery_position_fen(samples[*count].fen, sizeof samples->fen, position);
            ++*count;
        }
        orrery_game_play(game, info->move, 0, NULL);
    }
    return result_of(game);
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
    Budget budget = {.nodes = nodes};
    orrery_search_options limits = {.size = sizeof limits,
                                    .nodes = HARD_LIMIT_FACTOR * nodes,
                                    .on_progress = note_iteration,
                                    .should_stop = is_spent,
                                    .context = &budget,
                                    .hand_made = argc == 6 && strcmp(argv[5], "-") == 0};
    if (argc == 6 && !limits.hand_made)
        load_network(engine, argv[5]);

    static ScoredFen samples[MAX_PLIES];
    int results[3] = {0};
    for (uint64_t played = 0; played < games;) {
        orrery_game *game = random_opening(rules, &random);
        size_t count = 0;
        int result = play_game(samples, &count, game, engine, &limits);
        for (size_t i = 0; i < count; i++)
            printf("%.1f\t%d\t%s\n", result / 2.0, samples[i].score, samples[i].fen);
        if (result != NO_RESULT) {
            results[result]++;
            played++;
        }
        orrery_game_free(game);
    }
    fprintf(stderr, "%s: White won %d, drew %d and lost %d\n", argv[1], results[WIN], results[DRAW],
            results[LOSS]);
    orrery_engine_free(engine);
    orrery_rules_free(rules);
    require(fflush(stdout) == 0 && !ferror(stdout), "the positions could not be written");
    return 0;
}
