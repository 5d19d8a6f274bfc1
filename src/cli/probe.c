// `orrery probe`: what a position with few pieces comes to with perfect play.
#include "endings/cache.h"
#include "support/interrupt.h"

#include <stdio.h>

static void explain_unknown(orrery_probe_outcome outcome, const orrery_rules *rules) {
    const char *game = orrery_rules_text(rules, ORRERY_RULES_NAME);
    if (outcome == ORRERY_PROBE_MISSING)
        complain("this ending takes a while to solve; `orrery tables build --variant %s` does it", game);
    else if (outcome == ORRERY_PROBE_UNMOVED)
        complain("no table holds a castling right or an unmoved piece; `orrery analyse` can search it");
    else
        complain("the position has too many pieces for a table; `orrery analyse` can search it");
}

static void print_outcome(orrery_tables *tables, const orrery_position *position) {
    orrery_probe probe = {.size = sizeof probe};
    must_succeed(orrery_tables_probe(&probe, tables, position));
    if (probe.outcome == ORRERY_PROBE_WIN || probe.outcome == ORRERY_PROBE_LOSS) {
        printf("%s %d\n", probe.outcome == ORRERY_PROBE_WIN ? "win" : "loss", probe.moves);
    } else if (probe.outcome == ORRERY_PROBE_DRAW) {
        puts("draw");
    } else {
        explain_unknown(probe.outcome, orrery_position_rules(position));
        puts("unknown");
    }
}

static int probe_position(const PositionFlags *flags) {
    orrery_position *position = NULL;
    int status = open_position(&position, flags);
    if (status != EXIT_DONE)
        return status;
    catch_interrupts();
    Cache cache = {0};
    orrery_tables *tables = open_cache(&cache, orrery_position_rules(position));
    orrery_build_options quick = {.position = position, .max_positions = ORRERY_QUICK_POSITIONS};
    if (build_tables(&cache, quick, "Solving the ending") == BUILD_STOPPED) {
        complain("interrupted");
        status = EXIT_BAD_INPUT;
    } else {
        print_outcome(tables, position);
    }
    close_cache(&cache);
    orrery_position_free(position);
    return status;
}

static int run_probe(int argc, const char **argv) {
    PositionFlags flags = {0};
    int status = EXIT_DONE;
    if (parse_flags(&status, &probe_command, argc, argv, NULL, &flags))
        status = probe_position(&flags);
    return status;
}

const Command probe_command = {
    .name = "probe",
    .summary = "say who wins an ending with perfect play, and in how many moves",
    .examples = "  orrery probe --fen '8/8/8/3k4/8/8/7K/2Q5 w'\n"
                "  orrery probe --variant chess --fen '8/8/8/4k3/8/8/8/KBN5 w'\n"
                "\nIt prints win N or loss N (moves to mate, for the side to move, ignoring the\n"
                "fifty-move rule), draw or unknown. A missing table is built if that takes only\n"
                "seconds.\n" CACHE_HELP,
    .run = run_probe,
};
