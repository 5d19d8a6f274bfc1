#include "game/ruling_notes.h"

#include "rules/names.h"

void add_rulings(DecidingRulings *deciding, const Legality *legality, Cell landing) {
    deciding->rulings |= legality->rulings;
    for (int ruling = 0; ruling < RULINGS; ruling++)
        if (legality->rulings >> ruling & 1)
            deciding->cells[ruling][level_of(landing)] |= bit(landing);
    deciding->stars |= legality->star ? bit(landing) : 0;
    deciding->king_squares |= legality->king_square ? bit(landing) : 0;
}

static List list_squares(Bitboard squares) {
    List list = {0};
    while (squares)
        list_add(&list, square_name(pop_square(&squares)).text);
    return list;
}

// The squares are all ones that the board marks, or all ones that it does not.
static void report_marks(orrery_report *report, orrery_note note, const Rules *rules,
                         const DecidingRulings *deciding, Argument outcome) {
    bool marked = (deciding->stars & rules->stars) || (deciding->king_squares & rules->king_squares);
    const char *marks = !deciding->king_squares ? "stars" : !deciding->stars ? "kingSquares" : "both";
    List stars = list_squares(deciding->stars);
    List king_squares = list_squares(deciding->king_squares);
    report_add(
        report, note,
        MESSAGE(marked ? MSG_ruling_without_marks : MSG_ruling_with_marks, outcome,
                keyword_argument("marks", marks),
                NAMED_LIST_ARGUMENTS(stars, "starCount", "otherStars", "lastStar"),
                NAMED_LIST_ARGUMENTS(king_squares, "kingSquareCount", "otherKingSquares", "lastKingSquare")));
}

static MessageId ruling_message(const Rules *rules, orrery_reason ruling) {
    switch (ruling) {
    case ORRERY_REASON_RULING_EN_PASSANT:
        return rules->en_passant_on_departure ? MSG_ruling_en_passant_departure
                                              : MSG_ruling_en_passant_arrival;
    case ORRERY_REASON_RULING_FIRST_IN_CHECK:
        return MSG_ruling_first_in_check;
    case ORRERY_REASON_RULING_FIRST_TO_STAR:
        return MSG_ruling_first_to_star;
    case ORRERY_REASON_RULING_FIRST_CAPTURE:
        return MSG_ruling_first_capture;
    case ORRERY_REASON_RULING_FIRST_PINNED:
        return MSG_ruling_first_pinned;
    case ORRERY_REASON_RULING_CASTLED_ROOK:
        return MSG_ruling_castled_rook;
    case ORRERY_REASON_RULING_CASTLING_FAR:
        return MSG_ruling_castling_far;
    case ORRERY_REASON_RULING_PROMOTED_PIECE:
        return MSG_ruling_promoted_piece;
    case ORRERY_REASON_RULING_ATTACKED_STAR:
        return MSG_ruling_attacked_star;
    default:
        return MSG_ruling_promotion;
    }
}

void report_rulings(orrery_report *report, const Rules *rules, const DecidingRulings *deciding,
                    const char *outcome) {
    for (int ruling = 0; ruling < RULINGS; ruling++) {
        if (!(deciding->rulings >> ruling & 1))
            continue;
        Cell cells[MAX_CELLS];
        orrery_note note = {
            .reason = (orrery_reason)(FIRST_RULING + ruling), .warning = true, .cells = cells};
        for (int level = 0; level < MAX_LEVELS; level++)
            for (Bitboard left = deciding->cells[ruling][level]; left;)
                cells[note.cell_count++] = cell_at(level, pop_square(&left));
        Argument argument = keyword_argument("outcome", outcome);
        if (note.reason == ORRERY_REASON_RULING_SQUARES)
            report_marks(report, note, rules, deciding, argument);
        else
            report_add(report, note, MESSAGE(ruling_message(rules, note.reason), argument));
    }
}
