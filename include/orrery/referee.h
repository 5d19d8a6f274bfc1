// Settling a dispute at a real table: copying its position, and judging a move or a mate.
//
// An answer that rests on one of Orrery's rulings, or that another setting would change, comes with a warning
// for each, whose reason is an ORRERY_REASON_RULING_. Each ruling is tested by reversing it alone.
//
// A position forgets a double step that cannot be taken, though another setting might allow the capture. So
// `double_step` names the pawn, if any, that made one just before the position's FEN. It is ignored once a
// move has been made, and unless that double step fits.
#ifndef ORRERY_REFEREE_H
#define ORRERY_REFEREE_H

#include <orrery/route.h>

// Only the library makes these, so the struct may grow at its end.
typedef struct {
    orrery_cell cell;
    char piece;
    bool unmoved;       // as orrery_position_unmoved has it
    char unmoved_flag;  // the letter of the FEN's third field that says so; 0 if this piece can have none
    orrery_cell behind; // the FEN's fourth field if this pawn can have just stepped two, or ORRERY_NO_CELL
} orrery_setup_piece;

typedef void orrery_setup_visitor(const orrery_setup_piece *piece, void *context);

typedef struct {
    size_t size;
    orrery_colour turn;
    int halfmove_clock;
    int move_number;
} orrery_setup_info;

// Reads a FEN, or NULL, as orrery_position_new does and with the same report, but also fills `out` and visits
// each piece when the answer is ORRERY_INVALID, so that an editor can show the set-up.
ORRERY_API orrery_status orrery_setup_inspect(orrery_setup_info *out, const orrery_rules *rules,
                                              const char *fen, orrery_setup_visitor *visit, void *context,
                                              orrery_report *report);

// Reads a FEN as orrery_setup_inspect does, and finds the pawn whose double step it names, even if that pawn
// cannot be taken; or ORRERY_NO_CELL. There is a further warning if the double step cannot have been made.
ORRERY_API orrery_status orrery_setup_double_step(orrery_cell *out, const orrery_rules *rules,
                                                  const char *fen, orrery_report *report);

// A set-up as an editor holds it. It need not be valid.
typedef struct {
    size_t size;
    const char
        *pieces; // a character for each cell from 0: a FEN letter, or any other for none. It may stop early
    const char
        *moved; // letters of the FEN's third field to leave out. It has all others that the pieces allow
    orrery_colour turn;
    orrery_cell double_step; // the pawn that has just stepped two. It is ignored unless that fits
    int halfmove_clock;
    int move_number;
} orrery_setup;

// Its FEN, which names the double step even if it cannot be taken. Empty if the struct's size is not set, or
// if a FEN cannot hold its turn or its counters.
ORRERY_API size_t orrery_setup_fen(char *out, size_t size, const orrery_rules *rules,
                                   const orrery_setup *setup);

typedef struct {
    size_t size;
    orrery_move move;    // ORRERY_NO_MOVE unless it is legal
    orrery_cell from;    // this and the next: ORRERY_NO_CELL if the text means no one piece
    orrery_cell landing; // where the ordinary move ends
    orrery_cell to;      // ORRERY_NO_CELL for an illegal move that names no level
} orrery_decision;

// Answers as orrery_move_read does, and adds the rulings. Fills `out` for a legal or an illegal move.
ORRERY_API orrery_status orrery_referee_move(orrery_decision *out, const orrery_position *position,
                                             orrery_cell double_step, const char *text,
                                             orrery_report *report);

// Reports the rulings that decide whether the side to move has a legal move, and so whether this is checkmate
// or stalemate. Check and a dead position rest on none.
ORRERY_API orrery_status orrery_referee_position(const orrery_position *position, orrery_cell double_step,
                                                 orrery_report *report);

// New kinds are only appended.
typedef enum {
    ORRERY_ESCAPE_KING_STEP,
    ORRERY_ESCAPE_KING_TRANSFER,
    ORRERY_ESCAPE_CASTLING,
    ORRERY_ESCAPE_CAPTURE, // of a checker
    ORRERY_ESCAPE_BLOCK,   // from any level
    ORRERY_ESCAPE_PINNED,  // in a stalemate, a move of another piece than the king
} orrery_escape_kind;

// Only the library makes these, so the struct may grow at its end.
typedef struct {
    orrery_escape_kind kind;
    const orrery_route *route; // of the move that was tried
    const orrery_note *why_not;
} orrery_escape;

// The escape is borrowed for the length of the call.
typedef void orrery_escape_visitor(const orrery_escape *escape, void *context);

// In a checkmate or a stalemate, visits every move that looks like a way out. Otherwise it visits none.
ORRERY_API orrery_status orrery_referee_escapes(const orrery_position *position, orrery_cell double_step,
                                                orrery_escape_visitor *visit, void *context);

#endif
