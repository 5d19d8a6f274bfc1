// Usage: spsa PAIRS NODES SEED
// Tunes the search's parameters by simultaneous perturbation (SPSA), over all the games at once, and prints
// each name with its new value. docs/contribute/tools.md has the method.
#include "base/random.h"
#include "engine/engine.h"
#include "engine_game.h"
#include "rules/history.h"
#include "rules/variants.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char TOOL_NAME[] = "spsa";

// The part of its step that a parameter moves for each game that decides.
#define LEARNING_RATE 0.003

typedef struct {
    const char *name;
    size_t offset;
    double value;
    int step;
    int direction; // of the first player's step
} Tuned;

#define TUNED(name, lower_levels, full_strength, step)                                                       \
    {#name, offsetof(Parameters, name), full_strength, step, 0},
static Tuned tuned[] = {FOR_EACH_PARAMETER(TUNED)};
enum { COUNT = sizeof tuned / sizeof *tuned };

static Parameters perturbed(int sign) {
    Parameters parameters = {0};
    for (const Tuned *each = tuned; each < tuned + COUNT; each++)
        *(int *)((char *)&parameters + each->offset) =
            (int)lround(each->value) + sign * each->direction * each->step;
    return parameters;
}

typedef struct {
    orrery_engine *engines[2]; // by colour
    uint64_t nodes;
} Pairing;

static const orrery_search_info *search_in_turn(const orrery_position *position, void *context) {
    const Pairing *pairing = context;
    return run_search(pairing->engines[position->now.turn], position,
                      (orrery_search_options){.nodes = pairing->nodes});
}

static int play_game(Pairing pairing, const Rules *rules, uint64_t opening_seed) {
    orrery_game *game = random_opening(rules, &opening_seed);
    orrery_engine_clear(pairing.engines[WHITE]);
    orrery_engine_clear(pairing.engines[BLACK]);
    int result = play_out(game, search_in_turn, &pairing);
    orrery_game_free(game);
    return result;
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: spsa PAIRS NODES SEED");
    uint64_t pairs = strtoull(argv[1], NULL, 10);
    uint64_t nodes = strtoull(argv[2], NULL, 10);
    uint64_t random = scramble(strtoull(argv[3], NULL, 10));
    require(pairs > 0 && nodes > 0, "PAIRS and NODES must be positive numbers");
    Parameters parameters[2];
    orrery_engine *engines[2] = {engine_with_hash(1), engine_with_hash(1)};
    use_parameters(engines[0], &parameters[0]);
    use_parameters(engines[1], &parameters[1]);
    for (uint64_t pair = 0; pair < pairs;) {
        for (Tuned *each = tuned; each < tuned + COUNT; each++)
            each->direction = next_random(&random) % 2 ? 1 : -1;
        parameters[0] = perturbed(1);
        parameters[1] = perturbed(-1);
        Rules *rules = rules_named(orrery_variant_name(pair % GAMES));
        uint64_t opening = next_random(&random);
        int as_white = play_game((Pairing){{engines[0], engines[1]}, nodes}, rules, opening);
        int as_black = as_white == NO_RESULT
                           ? NO_RESULT
                           : play_game((Pairing){{engines[1], engines[0]}, nodes}, rules, opening);
        orrery_rules_free(rules);
        if (as_black == NO_RESULT)
            continue;
        for (Tuned *each = tuned; each < tuned + COUNT; each++)
            each->value += LEARNING_RATE * (as_white - as_black) * each->direction * each->step;
        pair++;
    }
    for (const Tuned *each = tuned; each < tuned + COUNT; each++)
        if (each->step)
            printf("%s %ld\n", each->name, lround(each->value));
    orrery_engine_free(engines[0]);
    orrery_engine_free(engines[1]);
    return 0;
}
