// Usage: find_traps GAME GAMES SEED
// Lets a weak level play the openings of that many games, and prints the moves that most often punish its
// first serious mistake: how often each did, its score, and the shortest game that led to it.
#include "base/random.h"
#include "common.h"
#include "engine/score.h"
#include "rules/history.h"

#include <stdio.h>
#include <stdlib.h>

const char TOOL_NAME[] = "find_traps";

enum { BEGINNER_LEVEL = 2, PLIES = 10, NODES = 3000, WINNING_LEAD = 350, MOST_TRAPS = 4096, PRINTED = 25 };

typedef struct {
    Move moves[PLIES + 1]; // the last is the punishment
    int length;
    int score;
    int times;
} Trap;

// Moving a piece to where it is simply taken is a slip that needs no lesson.
static bool play_into_trap(Trap *trap, orrery_engine *engine, orrery_position *position, uint64_t seed) {
    while (trap->length < PLIES) {
        Move move =
            run_search(engine, position, (orrery_search_options){.level = BEGINNER_LEVEL, .seed = seed})
                ->move;
        if (orrery_position_make(position, move) != ORRERY_OK)
            return false;
        trap->moves[trap->length++] = move;
        const orrery_search_info *best =
            run_search(engine, position, (orrery_search_options){.nodes = NODES});
        if (best->score >= WINNING_LEAD) {
            trap->moves[trap->length++] = best->move;
            trap->score = best->score;
            return move_landing(best->move) != move_to(move);
        }
    }
    return false;
}

// Traps count as one if the same move springs them.
static void tally(Trap *traps, size_t *count, Trap trap) {
    Trap *same = traps;
    while (same < traps + *count && same->moves[same->length - 1] != trap.moves[trap.length - 1])
        same++;
    if (same == traps + MOST_TRAPS)
        return;
    int times = same->times + 1;
    *count += times == 1;
    if (times == 1 || trap.length < same->length)
        *same = trap;
    same->times = times;
}

static int by_falling_times(const void *a, const void *b) {
    return ((const Trap *)b)->times - ((const Trap *)a)->times;
}

static orrery_position *start_of(const Rules *rules) {
    orrery_position *position = NULL;
    require(orrery_position_new(&position, rules, NULL, NULL) == ORRERY_OK, "out of memory");
    return position;
}

static void print_trap(const Trap *trap, const Rules *rules) {
    orrery_position *position = start_of(rules);
    printf("%d\t%d\t", trap->times, trap->score);
    for (int ply = 0; ply < trap->length; ply++) {
        char san[ORRERY_MOVE_TEXT_SIZE];
        orrery_move_san(san, sizeof san, position, trap->moves[ply]);
        printf("%s%c", san, ply + 1 < trap->length ? ' ' : '\n');
        orrery_position_make(position, trap->moves[ply]);
    }
    orrery_position_free(position);
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: find_traps GAME GAMES SEED");
    Rules *rules = rules_named(argv[1]);
    uint64_t random = scramble(strtoull(argv[3], NULL, 10));
    orrery_engine *engine = engine_with_hash(16);
    static Trap traps[MOST_TRAPS];
    size_t count = 0;
    for (uint64_t left = strtoull(argv[2], NULL, 10); left > 0; left--) {
        orrery_position *position = start_of(rules);
        Trap trap = {0};
        if (play_into_trap(&trap, engine, position, next_random(&random)))
            tally(traps, &count, trap);
        orrery_position_free(position);
    }
    qsort(traps, count, sizeof *traps, by_falling_times);
    for (size_t i = 0; i < count && i < PRINTED; i++)
        print_trap(&traps[i], rules);
    orrery_engine_free(engine);
    orrery_rules_free(rules);
    return 0;
}
