// `orrery perft`: counts the move sequences of a given length.
#include "support/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t count_leaves(const orrery_position *position, unsigned depth) {
    uint64_t leaves = 0;
    must_succeed(orrery_position_perft(&leaves, position, depth));
    return leaves;
}

static uint64_t divide_leaves(orrery_position *position, unsigned depth) {
    uint64_t total = 0;
    size_t count = 0;
    orrery_move *moves = list_moves(&count, position);
    for (size_t i = 0; i < count; i++) {
        must_succeed(orrery_position_make(position, moves[i]));
        uint64_t leaves = count_leaves(position, depth - 1);
        orrery_position_unmake(position);
        printf("%s\t%" PRIu64 "\n", uci_name(position, moves[i]).text, leaves);
        fflush(stdout);
        total += leaves;
    }
    free(moves);
    return total;
}

static int print_perft(const PositionFlags *flags, const char *depth_text, bool divide) {
    if (!depth_text) {
        complain("perft needs --depth N");
        return EXIT_BAD_USAGE;
    }
    uint64_t depth = 0;
    if (!parse_number(&depth, "--depth", depth_text, 0, ORRERY_MAX_PERFT_DEPTH))
        return EXIT_BAD_USAGE;

    orrery_position *position = NULL;
    int status = open_position(&position, flags);
    if (status != EXIT_DONE)
        return status;
    uint64_t leaves = divide && depth > 0 ? divide_leaves(position, depth) : count_leaves(position, depth);
    printf("%" PRIu64 "\n", leaves);
    orrery_position_free(position);
    return EXIT_DONE;
}

static int run_perft(int argc, const char **argv) {
    char *depth = NULL;
    int divide = 0;
    struct poptOption options[] = {
        {"depth", 0, POPT_ARG_STRING, &depth, 0, "the number of plies (required)", "N"},
        {"divide", 0, POPT_ARG_NONE, &divide, 0, "first print each move's share", NULL},
        POPT_TABLEEND,
    };
    PositionFlags flags = {0};
    int status = EXIT_DONE;
    if (parse_flags(&status, &perft_command, argc, argv, options, &flags))
        status = print_perft(&flags, depth, divide);
    return status;
}

const Command perft_command = {
    .name = "perft",
    .summary = "count the move sequences of a given length",
    .examples = "  orrery perft --depth 5\n"
                "  orrery perft --variant space --depth 3 --divide\n",
    .run = run_perft,
};
