#ifndef ORRERY_NOTATION_SAN_H
#define ORRERY_NOTATION_SAN_H

#include "rules/position.h"

// The longest is like "C:dxe8=Q/B+".
typedef struct {
    char text[12];
} San;

// `move` must be legal.
San san_of(const Position *position, Move move);

// The same without a check mark, given every legal move to the same square. Returns the length.
size_t write_unmarked_san(San *out, const Position *position, Move move, const Move *moves, size_t count);

// The move whose SAN, short of any check mark, is exactly these bytes; or else NO_MOVE. It is several times
// as quick as orrery_move_read.
Move read_exact_san(const Position *position, const char *text, size_t length);

// What ends the SAN of the move that led here: '+', '#' or 0.
char check_mark(const Position *position);

// As orrery_move_read, but with no thought of other languages, and without emptying the report.
// If the text is ambiguous, `out` gets the first candidate.
orrery_status read_english_move(Move *out, const Position *position, const char *typed,
                                orrery_report *report);

#endif
