// `orrery bench`: a fixed search. Its node count is the engine's signature, which changes only when play
// does.
#include "command.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    const char *variant;
    int depth;
    const char *fen; // NULL for the starting position
} BenchPosition;

// An opening, a middlegame and an ending of each game.
static const BenchPosition positions[] = {
    {"chess", 13, NULL},
    {"chess", 11, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},
    {"chess", 14, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"},
    {"spherical", 12, NULL},
    {"spherical", 12, "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P4/2PBPN2/PP1N1PPP/R1BQ1RK1 w - - 0 8"},
    {"spherical", 12, "6k1/1r3p1p/6p1/p7/P3N3/6P1/3R1P1P/6K1 w - - 0 40"},
    {"space", 12, NULL},
    {"space", 11,
     "r2qkb1r/pp3ppp/8/8/8/8/8/8|8/8/2n1pn2/2pp1b2/3P1B2/2N1PN2/8/8|8/8/8/8/8/8/PPP2PPP/R2QKB1R "
     "w ADEFHadefh - 0 7"},
    {"space", 12, "6k1/5pp1/8/8/8/8/8/8|8/8/2r5/p7/P3N3/8/8/8|8/8/8/8/8/8/5PP1/2R3K1 w - - 0 40"},
};

static uint64_t search_position(orrery_engine *engine, const BenchPosition *entry) {
    orrery_rules_options game = {.size = sizeof game, .variant = entry->variant};
    orrery_search_options limits = {.size = sizeof limits, .depth = entry->depth};
    orrery_rules *rules = NULL;
    orrery_position *position = NULL;
    must_succeed(orrery_rules_new(&rules, &game, NULL));
    must_succeed(orrery_position_new(&position, rules, entry->fen, NULL));

    orrery_engine_clear(engine);
    must_succeed(orrery_engine_start(engine, position, &limits));
    orrery_engine_run(engine, 0);

    const orrery_search_info *info = orrery_engine_info(engine);
    char best[MOVE_TEXT_SIZE];
    orrery_move_uci(best, sizeof best, rules, info->move);
    printf("%s\t%d\t%s\t%" PRIu64 "\n", entry->variant, entry->depth, best, info->nodes);
    fflush(stdout);

    orrery_position_free(position);
    orrery_rules_free(rules);
    return info->nodes;
}

static int run_bench(int argc, const char **argv) {
    int status = EXIT_DONE;
    if (!parse_flags(&status, &bench_command, argc, argv, NULL, NULL))
        return status;

    orrery_engine *engine = NULL;
    must_succeed(orrery_engine_new(&engine, NULL));
    uint64_t nodes = 0;
    int64_t start = monotonic_ms(NULL);
    for (size_t i = 0; i < sizeof positions / sizeof *positions; i++)
        nodes += search_position(engine, &positions[i]);
    uint64_t elapsed = (uint64_t)(monotonic_ms(NULL) - start);
    orrery_engine_free(engine);

    printf("%" PRIu64 " nodes %" PRIu64 " nps\n", nodes, nodes * 1000 / (elapsed ? elapsed : 1));
    return EXIT_DONE;
}

const Command bench_command = {
    .name = "bench",
    .summary = "run a fixed search and report its nodes and speed",
    .examples = "  orrery bench | tail -n 1\n",
    .run = run_bench,
};
