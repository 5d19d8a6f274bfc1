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

enum { OPTION_STARS, OPTION_KING_SQUARES, OPTION_EN_PASSANT };
static const char *const EN_PASSANT_LEVELS[] = {"arrival", "departure", NULL};

static void apply_options(Rules *rules) {
    rules->stars = rules->option_values[OPTION_STARS];
    rules->king_squares = rules->option_values[OPTION_KING_SQUARES];
    rules->en_passant_on_departure = rules->option_values[OPTION_EN_PASSANT] == 1;
}

static const char GUIDE[] =
    "Three boards are stacked: Black starts on A, the top, and White on C. A turn is\n"
    "an ordinary move on one level. The piece may then transfer straight up or down\n"
    "to a vacant cell. Pieces block, check and capture on their own level only.\n"
    "- A piece's first move must transfer to B if that cell is vacant, or else stay.\n"
    "  The king has the choice, as does any piece while its king is in check.\n"
    "- On a star, a first move may also go to the far board, and a later move may\n"
    "  stay or go to either other level.\n"
    "- On a king square, the king may stay, or go one level up or down.\n"
    "- A king must be safe both where it lands and where it transfers to.\n"
    "- After castling, king and rook both stay or both go to B.\n"
    "- Pawns step two squares only as a first move, and promote on any level.\n"
    "Nf3/A moves to f3 and ends on A. C:Nf3/B also names the level it starts on.\n";

static const Variant VARIANT = {
    .name = "space",
    .title = "Space Chess",
    .summary = "on three stacked boards, with transfers between them",
    .guide = GUIDE,
    .pgn_name = "Space",
    .spellings = " space spacechess ",
    .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/PPPPPPPP/RNBQKBNR"
                 " w ABCDEFGHabcdefgh - 0 1",
    .levels = LEVELS,
    .options =
        {
            [OPTION_STARS] = {"stars", "StarSquares", "stars", ORRERY_OPTION_SQUARES, NULL,
                              "c3,f3,d4,e4,d5,e5,c6,f6"},
            [OPTION_KING_SQUARES] = {"kingSquares", "KingSquares", "king squares", ORRERY_OPTION_SQUARES,
                                     NULL, "f1,f8"},
            [OPTION_EN_PASSANT] = {"enPassant", "EnPassantLevel", "en passant level", ORRERY_OPTION_CHOICE,
                                   EN_PASSANT_LEVELS, "arrival"},
        },
    .apply_options = apply_options,
    .piece_values = {[PAWN] = 100, [KNIGHT] = 230, [BISHOP] = 270, [ROOK] = 390, [QUEEN] = 1120},
    .step = flat_step,
    .tables_size = sizeof(FlatTables),
    .build_tables = build_flat_tables,
    .can_mate = flat_can_mate,
};
