// What the pieces are worth, and which of them are in danger. These calls look only at captures and at mates
// in one, so they answer at once, and need no engine.
#ifndef ORRERY_THREATS_H
#define ORRERY_THREATS_H

#include <orrery/position.h>

// A piece's worth in this game, in hundredths of a pawn. `piece` is a FEN letter of either colour. 0 for a
// king, and for a letter that is no piece. Later versions may revise the values.
ORRERY_API int orrery_piece_value(const orrery_rules *rules, char piece);

typedef enum {
    ORRERY_THREAT_CAPTURE,         // a capture that wins nothing, because of the recaptures
    ORRERY_THREAT_WINNING_CAPTURE, // a capture that wins material
    ORRERY_THREAT_ARRIVAL,         // a move that ends on another level
    ORRERY_THREAT_CHECKING_ARRIVAL // the same, with check
} orrery_threat_kind;

// Only the library makes threats, so the struct may grow at its end.
typedef struct {
    orrery_threat_kind kind;
    orrery_move move;
    orrery_cell cell; // of the piece that is captured, or where the mover arrives
} orrery_threat;

// The threat is borrowed for the length of the call.
typedef void orrery_threat_visitor(const orrery_threat *threat, void *context);

// Visits every capture and arrival that `side` has, and returns their number. A move that does both is
// visited twice. For the waiting side these are the moves that it would have if it were its turn, as in
// orrery_position_moves_from.
ORRERY_API size_t orrery_position_threats(const orrery_position *position, orrery_colour side,
                                          orrery_threat_visitor *visit, void *context);

// The reply that shows a legal move to be a plain blunder: a mate, or the capture of a piece that leaves the
// mover more than a pawn down once the captures are over. The reply is a move of the position after `move`.
// ORRERY_NO_MOVE if there is no such reply, if every other move is as bad, or if `move` is not legal.
ORRERY_API orrery_move orrery_move_refutation(const orrery_position *position, orrery_move move);

#endif
