// Why a call failed, and what it repaired. Every function that takes a report empties it first, and accepts
// NULL in its place.
#ifndef ORRERY_REPORT_H
#define ORRERY_REPORT_H

#include <orrery/message.h>

// New reasons are only appended. The comments name a note's cells, in order.
typedef enum {
    ORRERY_REASON_OTHER,
    ORRERY_REASON_SYNTAX,
    ORRERY_REASON_SETTING,

    // Set-ups.
    ORRERY_REASON_KING_COUNT,       // that side's kings
    ORRERY_REASON_TOO_MANY_PIECES,  //
    ORRERY_REASON_TOO_MANY_PAWNS,   // that side's pawns
    ORRERY_REASON_MISPLACED_PAWN,   // the pawn
    ORRERY_REASON_WAITING_IN_CHECK, // the route of the check, from the checker to the king
    ORRERY_REASON_FLAG_DROPPED,     // where the piece or pawn should have stood (a warning)

    // Illegal moves.
    ORRERY_REASON_NO_SUCH_PIECE,        // the start cell, if the move named one
    ORRERY_REASON_NOT_YOUR_PIECE,       // the piece
    ORRERY_REASON_NO_LAP,               // the piece, which would end where it began
    ORRERY_REASON_OUT_OF_REACH,         // the target
    ORRERY_REASON_OWN_PIECE,            // the target
    ORRERY_REASON_BLOCKED,              // the first piece in the way on each route
    ORRERY_REASON_NOTHING_TO_CAPTURE,   // the target of a pawn's diagonal step
    ORRERY_REASON_BAD_PROMOTION,        // the target
    ORRERY_REASON_STILL_IN_CHECK,       // the route of the check, from the checker to the king
    ORRERY_REASON_EXPOSES_KING,         // the same
    ORRERY_REASON_INTO_CHECK,           // the same
    ORRERY_REASON_CASTLING_RIGHT,       // the king or rook that has moved, if it is there
    ORRERY_REASON_CASTLING_BLOCKED,     // the piece in the way
    ORRERY_REASON_CASTLING_CHECK,       // the route of the attack
    ORRERY_REASON_MUST_TRANSFER,        // the cell on level B
    ORRERY_REASON_CANNOT_TRANSFER,      // the cell that the ordinary move lands on
    ORRERY_REASON_TRANSFER_OCCUPIED,    // the occupied cell
    ORRERY_REASON_UNSAFE_STEPPING_CELL, // the route of the attack on the cell that the king transfers from

    // Ambiguous moves. The note lists the candidates.
    ORRERY_REASON_WHICH_PIECE,     // the pieces
    ORRERY_REASON_WHICH_LEVEL,     // the final cells
    ORRERY_REASON_WHICH_PROMOTION, // the final cell

    // Games.
    ORRERY_REASON_GAME_OVER,

    // PGN that was read in spite of its form (a warning).
    ORRERY_REASON_REPAIRED,

    // A ruling or a setting that the referee's answer rests on (a warning). The cells are where it tells.
    ORRERY_REASON_RULING_SQUARES,        // where the stars and king squares are: a setting
    ORRERY_REASON_RULING_EN_PASSANT,     // the level of the capturer: a setting
    ORRERY_REASON_RULING_FIRST_IN_CHECK, // a first move in check may still go to level B
    ORRERY_REASON_RULING_FIRST_TO_STAR,  // a first move to a star may pass a piece on level B
    ORRERY_REASON_RULING_FIRST_CAPTURE,  // a first move that captures must transfer
    ORRERY_REASON_RULING_FIRST_PINNED,   // a transfer is compulsory even if it exposes the king
    ORRERY_REASON_RULING_CASTLED_ROOK,   // castling spends the rook's first move
    ORRERY_REASON_RULING_CASTLING_FAR,   // castling never goes two levels
    ORRERY_REASON_RULING_PROMOTED_PIECE, // a promoted piece has no first move
    ORRERY_REASON_RULING_ATTACKED_STAR,  // a king cannot escape through an attacked star
    ORRERY_REASON_RULING_PROMOTION,      // a pawn promotes on any level

    // An ambiguous move, as above.
    ORRERY_REASON_WHICH_CASTLING, // the king's final cells
} orrery_reason;

// Only the library makes notes, so the struct may grow at its end.
typedef struct {
    orrery_reason reason;
    bool warning;         // the call went on in spite of it
    const char *sentence; // for a beginner: UTF-8, without a capital or a full stop
    const orrery_cell *cells;
    size_t cell_count;
    const orrery_move *candidates;
    size_t candidate_count;
    size_t line;                   // of a file, from 1; 0 where there is no file
    const orrery_message *message; // the sentence as data
} orrery_note;

typedef struct orrery_report orrery_report;

ORRERY_API orrery_status orrery_report_new(orrery_report **out);
ORRERY_API void orrery_report_free(orrery_report *report);

// NULL past the last note. The report owns the note, until it is next passed to a function.
ORRERY_API const orrery_note *orrery_report_note(const orrery_report *report, size_t index);

#endif
