// Orthodox chess.
#include "rules/flat_board.h"

#define LEVELS 1

static const char GUIDE[] =
    "Attack the enemy king so that it cannot escape. No move may leave your own king\n"
    "attacked. A piece captures by moving onto an enemy.\n"
    "- The king (K) steps one square. The rook (R) slides along ranks and files, the\n"
    "  bishop (B) along diagonals, and the queen (Q) along both.\n"
    "- The knight (N) jumps two squares one way and one at a right angle.\n"
    "- A pawn steps forward, or two squares at first, and captures diagonally. It\n"
    "  may take a pawn that has just passed it by a double step (en passant). On the\n"
    "  far rank it becomes a queen, rook, bishop or knight.\n"
    "- To castle, an unmoved king goes two squares towards an unmoved rook, which\n"
    "  comes to the square between. The way must be clear, and the king may not\n"
    "  castle out of, through or into check.\n";

static const Variant VARIANT = {
    .name = "chess",
    .title = "Chess",
    .summary = "the orthodox game",
    .guide = GUIDE,
    .spellings = " chess standard standardchess normal orthodox orthodoxchess classical fide fromposition ",
    .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    .levels = LEVELS,
    .piece_values = {[PAWN] = 100, [KNIGHT] = 300, [BISHOP] = 300, [ROOK] = 500, [QUEEN] = 900},
    .step = flat_step,
    .tables_size = sizeof(FlatTables),
    .build_tables = build_flat_tables,
    .can_mate = flat_can_mate,
};
