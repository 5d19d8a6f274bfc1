// Judging a move or a position, with the rulings that the answer rests on.
#include "base/memory.h"
#include "base/text.h"
#include "game/ruling_notes.h"

#include <orrery/notation.h>
#include <orrery/referee.h>

// Weighs a try on the level that it names, or on each, for those of the rulings that are `wanted`.
static void weigh_levels(Grounds *grounds, const Dispute *dispute, Attempt attempt, unsigned wanted) {
    int said = attempt.to_level;
    for (int level = 0; level < dispute->position.rules->variant->levels; level++) {
        if (said != UNSAID && said != level)
            continue;
        attempt.to_level = level;
        Finding finding = weigh(dispute, &attempt);
        finding.rulings &= wanted;
        add_grounds(grounds, &finding, attempt.landing);
    }
}

static orrery_decision uphold(orrery_report *report, const Dispute *dispute, Move move, bool names_level) {
    const Position *position = &dispute->position;
    Attempt attempt = {.position = position,
                       .from = move_from(move),
                       .landing = move_landing(move),
                       .to_level = level_of(move_to(move))};
    Grounds grounds = {0};
    weigh_levels(&grounds, dispute, attempt, ~0U);
    report_grounds(report, position->rules, &grounds, "this move would be illegal");

    // With no level named, the answer is also that the move ends on this one alone. One more star would undo
    // that for every move there is, which is not worth saying.
    Grounds of_level = {0};
    attempt.to_level = UNSAID;
    if (!names_level)
        weigh_levels(&of_level, dispute, attempt, ~(grounds.rulings | RULING(SQUARES)));
    report_grounds(report, position->rules, &of_level, "the move could end on another level");
    return (orrery_decision){
        .move = move, .from = attempt.from, .landing = attempt.landing, .to = move_to(move)};
}

static orrery_decision overrule(orrery_report *report, const Dispute *dispute, const Pattern *patterns,
                                size_t count) {
    const Position *position = &dispute->position;
    Attempt nearest = explain_patterns(report, position, patterns, count);
    Grounds grounds = {0};
    Attempt attempt;
    for (const Pattern *pattern = patterns; pattern < patterns + count; pattern++)
        for (Cell from = 0; is_cell(position->rules, from); from++)
            if (attempt_of(&attempt, position, pattern, from))
                weigh_levels(&grounds, dispute, attempt, ~0U);
    report_grounds(report, position->rules, &grounds, "this move would be legal");
    return (orrery_decision){
        .from = nearest.from,
        .landing = nearest.landing,
        .to = nearest.to_level == UNSAID ? NO_CELL : cell_at(nearest.to_level, square_of(nearest.landing)),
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
    Dispute dispute;
    if (!open_dispute(&dispute, position, double_step))
        return out_of_memory(report);
    char plain[MAX_MOVE_TEXT + 1];
    plain_ascii(plain, sizeof plain, text);
    Pattern patterns[MAX_READINGS];
    size_t count = read_patterns(patterns, plain, has_transfers(position->now.rules));
    orrery_decision decision = status == ORRERY_OK
                                   ? uphold(report, &dispute, move, patterns[0].to_level != UNSAID)
                                   : overrule(report, &dispute, patterns, count);
    close_dispute(&dispute);
    return write_sized(out, &decision, sizeof decision) ? status : unsized_options(report);
}

typedef struct {
    Grounds of_legal;
    Grounds of_illegal;
    unsigned against_every_legal; // the rulings that all the legal moves rest on
} Survey;

static void survey_piece(Survey *survey, const Dispute *dispute, Cell from) {
    for (Cell to = 0; to < MAX_CELLS; to++) {
        Attempt attempt = {.position = &dispute->position,
                           .from = from,
                           .landing = cell_at(level_of(from), square_of(to)),
                           .to_level = level_of(to)};
        Finding finding = weigh(dispute, &attempt);
        add_grounds(finding.legal ? &survey->of_legal : &survey->of_illegal, &finding, attempt.landing);
        if (finding.legal)
            survey->against_every_legal &= finding.rulings;
    }
}

orrery_status orrery_referee_position(const orrery_position *position, Cell double_step,
                                      orrery_report *report) {
    report_clear(report);
    const Position *now = &position->now;
    if (!has_transfers(now->rules))
        return ORRERY_OK;
    Dispute dispute;
    if (!open_dispute(&dispute, position, double_step))
        return out_of_memory(report);
    // A pawn that could not promote might still step to the last rank, so that ruling leaves a move.
    Survey survey = {.against_every_legal = ~RULING(PROMOTION)};
    for (Cell from = 0; from < MAX_CELLS; from++)
        if (now->piece_on[from] && colour_of(now->piece_on[from]) == now->turn)
            survey_piece(&survey, &dispute, from);
    close_dispute(&dispute);

    bool checked = in_check(now);
    if (!has_legal_move(now)) {
        report_grounds(report, now->rules, &survey.of_illegal,
                       checked ? "this would not be checkmate" : "this would not be stalemate");
        return ORRERY_OK;
    }
    // Reversing a ruling may allow some moves as it forbids others. Taking marks off the board allows none.
    survey.of_legal.rulings = survey.against_every_legal & (~survey.of_illegal.rulings | RULING(SQUARES));
    report_grounds(report, now->rules, &survey.of_legal,
                   checked ? "this would be checkmate" : "this would be stalemate");
    return ORRERY_OK;
}
