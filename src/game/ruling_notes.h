// Gathering the rulings that decide an answer, and putting them into words.
#ifndef ORRERY_GAME_RULING_NOTES_H
#define ORRERY_GAME_RULING_NOTES_H

#include "game/rulings.h"

typedef struct {
    unsigned rulings;
    Bitboard cells[RULINGS][MAX_LEVELS]; // where the tries that each decides would land
    Bitboard stars;
    Bitboard king_squares;
} Grounds;

void add_grounds(Grounds *grounds, const Finding *finding, Cell landing);

// A warning for each ruling. `otherwise` is what would hold without it: "this move would be legal".
void report_grounds(orrery_report *report, const Rules *rules, const Grounds *grounds, const char *otherwise);

#endif
