// The operations that follow a position in EPD, such as `bm e4; id "one";`.
#ifndef ORRERY_NOTATION_EPD_H
#define ORRERY_NOTATION_EPD_H

#include <stdbool.h>

// False for what could be a slip in a FEN's counters, or moves that were meant to be played.
bool starts_operations(const char *text);

// Points the counters at the operands of hmvc and fmvn, if there are any, which it cuts out of `text`.
void read_operations(const char **halfmove_clock, const char **move_number, char *text);

#endif
