// Gathering the rulings that decide an answer, and putting them into words.
#ifndef ORRERY_GAME_RULING_NOTES_H
#define ORRERY_GAME_RULING_NOTES_H

#include "game/rulings.h"

typedef struct {
    unsigned rulings;
    Bitboard cells[RULINGS][MAX_LEVELS]; // where the attempts that each decides would land
    Bitboard stars;
    Bitboard king_squares;
} DecidingRulings;

void add_rulings(DecidingRulings *deciding, const Legality *legality, Cell landing);

// A warning for each ruling. `outcome` is what would hold without it: a keyword of the rulings' templates.
void report_rulings(orrery_report *report, const Rules *rules, const DecidingRulings *deciding,
                    const char *outcome);

#endif
