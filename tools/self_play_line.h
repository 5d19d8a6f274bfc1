// A line that self_play printed.
#ifndef ORRERY_TOOLS_SELF_PLAY_LINE_H
#define ORRERY_TOOLS_SELF_PLAY_LINE_H

#include "notation/fen.h"

#include <stdlib.h>

enum { SELF_PLAY_LINE_SIZE = FEN_SIZE + 64 };
#define BAD_SELF_PLAY_LINE "expected a result, a score and a FEN of this game"

// Both numbers are White's.
typedef struct {
    float result;
    int score;
    Position position;
} SelfPlayLine;

static inline bool read_self_play_line(SelfPlayLine *out, const char *line, const Rules *rules) {
    char *score;
    char *fen;
    out->result = strtof(line, &score);
    out->score = (int)strtol(score, &fen, 10);
    return fen != score && out->result >= 0 && out->result <= 1 &&
           read_fen(&out->position, rules, fen, NULL) == ORRERY_OK;
}

#endif
