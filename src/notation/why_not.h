// Why a move is illegal, in words for a beginner.
#ifndef ORRERY_NOTATION_WHY_NOT_H
#define ORRERY_NOTATION_WHY_NOT_H

#include "base/report.h"
#include "notation/pattern.h"

// Adds one note, on the piece and reading that came nearest to being legal. No legal move may fit any of
// them.
void explain_patterns(orrery_report *report, const Position *position, const Pattern *patterns, size_t count);

// One piece's try at a move.
typedef struct {
    const Position *position;
    orrery_report *report; // NULL while tries are only being compared
    Cell from;
    Cell landing;
    int to_level; // or UNSAID
    Role promotion;
} Attempt;

// Each of these adds a note and returns its reason, or returns NO_FAULT.
#define NO_FAULT ORRERY_REASON_OTHER
orrery_reason find_path_fault(const Attempt *attempt);
orrery_reason find_castling_fault(const Attempt *attempt);

#define fault_at(attempt, why, cell, ...)                                                                    \
    (report_add((attempt)->report, (orrery_note){.reason = (why), .cells = (Cell[]){cell}, .cell_count = 1}, \
                __VA_ARGS__),                                                                                \
     why)

// "the bishop on h3"
typedef struct {
    char text[24];
} PieceName;
PieceName piece_name(const Position *position, Cell cell);

// Says "`before` the bishop on h3 `verb` over the north pole" of the shortest attack on a cell by the waiting
// side of `attempt`, as `position` has it. NO_FAULT if there is no attack.
orrery_reason fault_of_attack(const Attempt *attempt, orrery_reason why, const Position *position, Cell cell,
                              const char *before, const char *verb);

#endif
