// `orrery moves`: a line a legal move.
#include "support/names.h"

#include <stdio.h>
#include <stdlib.h>

static void print_move(orrery_position *position, orrery_move move) {
    char fen[FEN_TEXT_SIZE];
    must_succeed(orrery_position_make(position, move));
    orrery_position_fen(fen, sizeof fen, position);
    orrery_position_unmake(position);
    printf("%s\t%s\t%s\n", uci_name(position, move).text, san_name(position, move).text, fen);
}

static int print_moves(const PositionFlags *flags) {
    orrery_position *position = NULL;
    int status = open_position(&position, flags);
    if (status != EXIT_DONE)
        return status;
    size_t count = 0;
    orrery_move *moves = list_moves(&count, position);
    for (size_t i = 0; i < count; i++)
        print_move(position, moves[i]);
    free(moves);
    orrery_position_free(position);
    return EXIT_DONE;
}

static int run_moves(int argc, const char **argv) {
    PositionFlags flags = {0};
    int status = EXIT_DONE;
    if (parse_flags(&status, &moves_command, argc, argv, NULL, &flags))
        status = print_moves(&flags);
    return status;
}

const Command moves_command = {
    .name = "moves",
    .summary = "list the legal moves: UCI, SAN and the FEN after each",
    .examples = "  orrery moves --fen '4k3/8/8/8/8/8/8/R3K3 w Q - 0 1'\n"
                "  orrery moves --variant space --stars d4,e5 --king-squares -\n",
    .run = run_moves,
};
