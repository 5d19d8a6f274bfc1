// Judging a move or a position, with the rulings that the answer rests on.
#include "base/memory.h"
#include "base/text.h"
#include "game/ruling_notes.h"

#include <orrery/notation.h>
#include <orrery/referee.h>

// Tests an attempt on the level that it names, or on each, for those of the rulings that are `wanted`.
static void test_levels(DecidingRulings *deciding, const RulingTest *test, Attempt attempt, unsigned wanted) {
    int said = attempt.to_level;
    for (int level = 0; level < test->position.rules->variant->levels; level++) {
        if (said != UNSPECIFIED && said != level)
            continue;
        attempt.to_level = level;
        Legality legality = test_rulings(test, &attempt);
        legality.rulings &= wanted;
        add_rulings(deciding, &legality, attempt.landing);
    }
}

static orrery_decision decide_legal(orrery_report *report, const RulingTest *test, Move move,
                                    bool names_level) {
    const Position *position = &test->position;
    Attempt attempt = {.position = position,
                       .from = move_from(move),
                       .landing = move_landing(move),
                       .to_level = level_of(move_to(move))};
    DecidingRulings deciding = {0};
    test_levels(&deciding, test, attempt, ~0U);
    report_rulings(report, position->rules, &deciding, "illegal");

    // With no level named, the answer is also that the move ends on this one alone. One more star would undo
    // that for every move there is, which is not worth saying.
    DecidingRulings of_level = {0};
    attempt.to_level = UNSPECIFIED;
    if (!names_level)
        test_levels(&of_level, test, attempt, ~(deciding.rulings | RULING(SQUARES)));
    report_rulings(report, position->rules, &of_level, "otherLevel");
    return (orrery_decision){
        .move = move, .from = attempt.from, .landing = attempt.landing, .to = move_to(move)};
}

static orrery_decision decide_illegal(orrery_report *report, const RulingTest *test, const Pattern *patterns,
                                      size_t count) {
    const Position *position = &test->position;
    Attempt nearest = explain_patterns(report, position, patterns, count);
    DecidingRulings deciding = {0};
    Attempt attempt;
    for (const Pattern *pattern = patterns; pattern < patterns + count; pattern++)
        for (Cell from = 0; is_cell(position->rules, from); from++)
            if (attempt_of(&attempt, position, pattern, from))
                test_levels(&deciding, test, attempt, ~0U);
    report_rulings(report, position->rules, &deciding, "legal");
    return (orrery_decision){
        .from = nearest.from,
        .landing = nearest.landing,
        .to =
            nearest.to_level == UNSPECIFIED ? NO_CELL : cell_at(nearest.to_level, square_of(nearest.landing)),
    };
}

orrery_status orrery_referee_move(orrery_decision *out, const orrery_position *position, Cell double_step,
                                  const char *text, orrery_report *report) {
    Move move = NO_MOVE;
    orrery_status status = orrery_move_read(&move, position, text, report);
    if (status != ORRERY_OK && status != ORRERY_ILLEGAL)
        return status;
    // The reader's own reason knows nothing of a forgotten double step.
    report_clear(report);
    RulingTest test;
    if (!begin_ruling_test(&test, position, double_step))
        return out_of_memory(report);
    char plain[MAX_MOVE_TEXT + 1];
    plain_ascii(plain, sizeof plain, text);
    Pattern patterns[MAX_READINGS];
    size_t count = read_patterns(patterns, plain, has_transfers(position->now.rules));
    count = read_king_onto_rook(patterns, count, &position->now);
    orrery_decision decision = status == ORRERY_OK
                                   ? decide_legal(report, &test, move, patterns[0].to_level != UNSPECIFIED)
                                   : decide_illegal(report, &test, patterns, count);
    end_ruling_test(&test);
    return write_sized(out, &decision, sizeof decision) ? status : unsized_options(report);
}

typedef struct {
    DecidingRulings of_legal;
    DecidingRulings of_illegal;
    unsigned against_every_legal; // the rulings that all the legal moves rest on
} AllMoves;

static void test_piece(AllMoves *all, const RulingTest *test, Cell from) {
    for (Cell to = 0; to < MAX_CELLS; to++) {
        Attempt attempt = {.position = &test->position,
                           .from = from,
                           .landing = cell_at(level_of(from), square_of(to)),
                           .to_level = level_of(to)};
        Legality legality = test_rulings(test, &attempt);
        add_rulings(legality.legal ? &all->of_legal : &all->of_illegal, &legality, attempt.landing);
        if (legality.legal)
            all->against_every_legal &= legality.rulings;
    }
}

orrery_status orrery_referee_position(const orrery_position *position, Cell double_step,
                                      orrery_report *report) {
    report_clear(report);
    const Position *now = &position->now;
    if (!has_transfers(now->rules))
        return ORRERY_OK;
    RulingTest test;
    if (!begin_ruling_test(&test, position, double_step))
        return out_of_memory(report);
    // A pawn that could not promote might still step to the last rank, so that ruling leaves a move.
    AllMoves all = {.against_every_legal = ~RULING(PROMOTION)};
    for (Cell from = 0; from < MAX_CELLS; from++)
        if (now->piece_on[from] && colour_of(now->piece_on[from]) == now->turn)
            test_piece(&all, &test, from);
    end_ruling_test(&test);

    bool checked = in_check(now);
    if (!has_legal_move(now)) {
        report_rulings(report, now->rules, &all.of_illegal, checked ? "notCheckmate" : "notStalemate");
        return ORRERY_OK;
    }
    // Reversing a ruling may allow some moves as it forbids others. Taking marks off the board allows none.
    all.of_legal.rulings = all.against_every_legal & (~all.of_illegal.rulings | RULING(SQUARES));
    report_rulings(report, now->rules, &all.of_legal, checked ? "checkmate" : "stalemate");
    return ORRERY_OK;
}
