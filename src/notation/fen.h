#ifndef ORRERY_NOTATION_FEN_H
#define ORRERY_NOTATION_FEN_H

#include "base/text.h"
#include "rules/setup.h"

// Room for any FEN that we write.
enum { FEN_SIZE = 256 };

// The most that a halfmove clock or a move number may be.
enum { MAX_FEN_COUNTER = 1000000 };

// Checks only the form. read_fen also validates the set-up.
orrery_status read_setup(Setup *out, const Rules *rules, const char *fen, orrery_report *report);
orrery_status read_fen(Position *out, const Rules *rules, const char *fen, orrery_report *report);
void write_fen(Text *text, const Position *position);

#endif
