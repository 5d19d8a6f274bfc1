// Which of Space's rulings and settings decide an attempt at a move.
#ifndef ORRERY_GAME_RULINGS_H
#define ORRERY_GAME_RULINGS_H

#include "notation/explain/illegal_move.h"
#include "rules/history.h"

enum {
    FIRST_RULING = ORRERY_REASON_RULING_SQUARES,
    RULINGS = ORRERY_REASON_RULING_PROMOTION - FIRST_RULING + 1,
};

// A set of rulings has a bit for each.
#define RULING(name) (1U << (ORRERY_REASON_RULING_##name - FIRST_RULING))

// The present position, with the last double step even if it cannot be taken.
Position position_with_double_step(const orrery_position *handle, Cell double_step);

typedef struct {
    const orrery_position *history;
    Position position;
    Rules *other; // a copy of the ruleset, whose settings are changed for a moment; NULL if it has none
} RulingTest;

// False if memory has run out.
bool begin_ruling_test(RulingTest *test, const orrery_position *handle, Cell double_step);
void end_ruling_test(RulingTest *test);

typedef struct {
    bool legal;
    unsigned rulings; // those that, reversed, would reverse `legal`
    bool star;        // this and the next: the marks of the landing square that RULING(SQUARES) is about
    bool king_square;
} Legality;

// The attempt must name its final level, and have no report.
Legality test_rulings(const RulingTest *test, const Attempt *attempt);

#endif
