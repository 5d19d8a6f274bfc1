// The position that `analyse` or `diagram` is about: a FEN or a point in a recorded game, and any further
// moves.
#ifndef ORRERY_CLI_ANALYSIS_POSITION_SOURCE_H
#define ORRERY_CLI_ANALYSIS_POSITION_SOURCE_H

#include "support/pgn_file.h"

// Each is NULL unless it was given.
typedef struct {
    PositionFlags position;
    char *pgn;
    char *game;
    char *ply;
    char *moves;
    PgnFlags format;
} PositionSource;

// Rows for a command's table of options.
// clang-format off
#define POSITION_SOURCE_OPTIONS(flags)                                                                       \
    {"pgn", 0, POPT_ARG_STRING, &(flags).pgn, 0, "take the position from a game in this file", "FILE"},      \
    {"game", 0, POPT_ARG_STRING, &(flags).game, 0, "which game of the file (default 1)", "N"},               \
    {"ply", 0, POPT_ARG_STRING, &(flags).ply, 0, "after this many plies of it (default all)", "N"},          \
    {"moves", 0, POPT_ARG_STRING, &(flags).moves, 0, "moves to play first, such as 'e4 e5'", "MOVES"},       \
    PGN_FILE_OPTIONS((flags).format)
// clang-format on

// These print warnings and causes on stderr, and return an exit status.
int open_position_source(orrery_position **out, const PositionSource *flags);

// A copy of the position as it stood after that many plies, or at its end if there are fewer. `total` may be
// NULL; otherwise it gets their number.
orrery_position *position_at_ply(size_t *total, const orrery_position *end, size_t ply);

#endif
