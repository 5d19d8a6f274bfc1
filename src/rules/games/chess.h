// Orthodox chess.
#include "rules/flat_board.h"

#define LEVELS 1

static const Variant VARIANT = {
    .name = "chess",
    .title = "Chess",
    .spellings = " chess standard standardchess normal orthodox orthodoxchess classical fide fromposition ",
    .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    .levels = LEVELS,
    .step = flat_step,
    .tables_size = sizeof(FlatTables),
    .build_tables = build_flat_tables,
    .can_mate = flat_can_mate,
};
