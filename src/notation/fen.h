#ifndef ORRERY_NOTATION_FEN_H
#define ORRERY_NOTATION_FEN_H

#include "base/text.h"
#include "rules/position.h"

// Room for any FEN that we write.
enum { FEN_SIZE = 256 };

orrery_status read_fen(Position *out, const Rules *rules, const char *fen, orrery_report *report);
void write_fen(Text *text, const Position *position);

#endif
