// Space Chess: three flat boards, and the transfers between them.
#include "rules/flat_board.h"

#define LEVELS 3

// The squares on which a piece that moves on level `from` may end on level `to`, if that cell is vacant.
// `blocked_on_b` is where level B is occupied.
HOT Bitboard transfer_squares(const Rules *rules, int from, int to, bool king, bool first_move, bool checked,
                              Bitboard blocked_on_b) {
    if (to == from)
        return first_move && !king && !checked ? blocked_on_b : EVERYWHERE;
    if (first_move && to == LEVEL_B)
        return EVERYWHERE;
    bool one_level = from == LEVEL_B || to == LEVEL_B;
    return king && one_level ? rules->stars | rules->king_squares : rules->stars;
}

static const Variant VARIANT = {
    .name = "space",
    .title = "Space Chess",
    .pgn_name = "Space",
    .spellings = " space spacechess ",
    .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/PPPPPPPP/RNBQKBNR"
                 " w ABCDEFGHabcdefgh - 0 1",
    .levels = LEVELS,
    .stars = "c3,f3,d4,e4,d5,e5,c6,f6",
    .king_squares = "f1,f8",
    .step = flat_step,
    .tables_size = sizeof(FlatTables),
    .build_tables = build_flat_tables,
    .can_mate = flat_can_mate,
};
