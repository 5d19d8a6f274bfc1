// Why a move is illegal, in words for a beginner.
#ifndef ORRERY_NOTATION_EXPLAIN_ILLEGAL_MOVE_H
#define ORRERY_NOTATION_EXPLAIN_ILLEGAL_MOVE_H

#include "base/report.h"
#include "notation/move_pattern.h"
#include "rules/arguments.h"

// One piece's attempt at a move.
typedef struct {
    const Position *position;
    orrery_report *report; // NULL while attempts are only being compared
    Cell from;
    Cell landing;
    int to_level; // or UNSPECIFIED
    Role promotion;
    bool castling; // said to be, as by O-O
} Attempt;

// Adds one note, on the piece and reading that came nearest to being legal, and returns that attempt: from
// NO_CELL if no one piece is meant. No legal move may fit any of the patterns.
Attempt explain_patterns(orrery_report *report, const Position *position, const Pattern *patterns,
                         size_t count);

// The attempt of the piece on `from`. False if the pattern cannot mean that piece.
bool attempt_of(Attempt *out, const Position *position, const Pattern *pattern, Cell from);

bool is_castling(const Attempt *attempt);
bool is_en_passant(const Attempt *attempt);

// The position once the piece, which must be able to make its ordinary move, has ended on a level.
Position position_after(const Attempt *attempt, int level);

// Each of these adds a note and returns its reason, or returns NO_FAULT.
#define NO_FAULT ORRERY_REASON_OTHER
orrery_reason find_fault(const Attempt *attempt);
orrery_reason find_path_fault(const Attempt *attempt);
orrery_reason find_castling_fault(const Attempt *attempt);

// Of a castling that is legal on its own level: whether king and rook could arrive on the level asked for.
orrery_reason find_castling_arrival_fault(const Attempt *attempt);

#define fault_at(attempt, why, cell, ...)                                                                    \
    (report_add((attempt)->report, (orrery_note){.reason = (why), .cells = (Cell[]){cell}, .cell_count = 1}, \
                MESSAGE(__VA_ARGS__)),                                                                       \
     why)

// Tells of the shortest attack on a cell by the waiting side of `attempt`, as `position` has it. The message
// gets the attacker, its way and `level`, which may be NO_LEVEL. NO_FAULT if there is no attack.
orrery_reason fault_of_attack(const Attempt *attempt, orrery_reason why, const Position *position, Cell cell,
                              MessageId id, int level);

#endif
