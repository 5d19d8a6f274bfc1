// A valid position, its legal moves, and the moves that led to it.
//
// A piece is its FEN letter: 'K' is White's king, 'p' a black pawn, and 0 is no piece.
#ifndef ORRERY_POSITION_H
#define ORRERY_POSITION_H

#include <orrery/rules.h>

typedef struct orrery_position orrery_position;

// Reads `fen`, or takes the starting position if that is NULL. Fields after the board may be left out.
// ORRERY_INVALID comes with a note for every reason; a flag that was dropped is a warning.
ORRERY_API orrery_status orrery_position_new(orrery_position **out, const orrery_rules *rules,
                                             const char *fen, orrery_report *report);
ORRERY_API orrery_status orrery_position_copy(orrery_position **out, const orrery_position *position);
ORRERY_API void orrery_position_free(orrery_position *position);

// Borrowed: it lives as long as the position.
ORRERY_API const orrery_rules *orrery_position_rules(const orrery_position *position);
ORRERY_API orrery_colour orrery_position_turn(const orrery_position *position);
ORRERY_API int orrery_position_move_number(const orrery_position *position);
ORRERY_API char orrery_position_piece(const orrery_position *position, orrery_cell cell);

// Whether the rules remember that this piece has yet to move: in Space any piece, and in the other games a
// king or rook with a castling right.
ORRERY_API bool orrery_position_unmoved(const orrery_position *position, orrery_cell cell);

// The cell of the king in check, or ORRERY_NO_CELL.
ORRERY_API orrery_cell orrery_position_check(const orrery_position *position);

// Equal for positions that count as a repetition. It may differ between versions: do not store it.
ORRERY_API uint64_t orrery_position_hash(const orrery_position *position);

// Writes up to `capacity` legal moves, and returns how many there are.
ORRERY_API size_t orrery_position_moves(orrery_move *out, size_t capacity, const orrery_position *position);

// The same for one piece. For a piece of the waiting side these are the moves that it would have if it were
// its turn: they can be described and routed, but not made.
ORRERY_API size_t orrery_position_moves_from(orrery_move *out, size_t capacity,
                                             const orrery_position *position, orrery_cell from);

// ORRERY_ILLEGAL unless `move` is one of the position's legal moves.
ORRERY_API orrery_status orrery_position_make(orrery_position *position, orrery_move move);

// Takes back the last move made and returns it, or ORRERY_NO_MOVE if there is none.
ORRERY_API orrery_move orrery_position_unmake(orrery_position *position);

typedef struct {
    size_t size;
    orrery_cell from;
    orrery_cell landing; // where the ordinary move ends
    orrery_cell to;      // where the piece stands after any transfer
    char piece;
    char promotion; // the new piece
    char captured;
    orrery_cell captured_on; // not `landing` for en passant; ORRERY_NO_CELL without a capture
    orrery_cell rook_from;   // ORRERY_NO_CELL unless castling
    orrery_cell rook_to;
} orrery_move_info;

// ORRERY_ILLEGAL unless the position lists `move`.
ORRERY_API orrery_status orrery_move_describe(orrery_move_info *out, const orrery_position *position,
                                              orrery_move move);

#define ORRERY_MAX_PERFT_DEPTH 20

// Counts the move sequences of `depth` plies. ORRERY_TOO_LARGE past ORRERY_MAX_PERFT_DEPTH.
ORRERY_API orrery_status orrery_position_perft(uint64_t *out, const orrery_position *position,
                                               unsigned depth);

#endif
