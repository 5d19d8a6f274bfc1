#include "game/ruling_notes.h"

#include "base/text.h"
#include "rules/names.h"

void add_rulings(DecidingRulings *deciding, const Legality *legality, Cell landing) {
    deciding->rulings |= legality->rulings;
    for (int ruling = 0; ruling < RULINGS; ruling++)
        if (legality->rulings >> ruling & 1)
            deciding->cells[ruling][level_of(landing)] |= bit(landing);
    deciding->stars |= legality->star ? bit(landing) : 0;
    deciding->king_squares |= legality->king_square ? bit(landing) : 0;
}

static void write_marks(Text *text, const char *article, const char *mark, Bitboard squares) {
    text_format(text, "%s %s on ", article, mark);
    while (squares) {
        text_add(text, square_name(pop_square(&squares)).text);
        text_add(text, count_squares(squares) > 1 ? ", " : squares ? " or " : "");
    }
}

// The squares are all ones that the board marks, or all ones that it does not.
static void write_other_board(Text *text, const Rules *rules, const DecidingRulings *deciding) {
    bool marked = (deciding->stars & rules->stars) || (deciding->king_squares & rules->king_squares);
    text_add(text, "editions differ in their special squares: if your board has ");
    if (deciding->stars)
        write_marks(text, marked ? "no" : "a", "star", deciding->stars);
    if (deciding->stars && deciding->king_squares)
        text_add(text, marked ? " and " : ", or ");
    if (deciding->king_squares)
        write_marks(text, marked ? "no" : "a", "king square", deciding->king_squares);
    text_char(text, ',');
}

static const char *ruling_words(const Rules *rules, orrery_reason ruling) {
    switch (ruling) {
    case ORRERY_REASON_RULING_EN_PASSANT:
        return rules->en_passant_on_departure
                   ? "en passant is set to the level where the double step was made; on the level where the "
                     "pawn ended (the arrival setting),"
                   : "en passant is set to the level where the pawn ended; on the level where its double "
                     "step was made (the departure setting),";
    case ORRERY_REASON_RULING_FIRST_IN_CHECK:
        return "Orrery rules that a first move may still go to level B while its king is in check; otherwise";
    case ORRERY_REASON_RULING_FIRST_TO_STAR:
        return "Orrery rules that a first move to a star may go to the far level past a piece on B; "
               "otherwise";
    case ORRERY_REASON_RULING_FIRST_CAPTURE:
        return "Orrery rules that a first move must transfer even when it captures, on a star too; otherwise";
    case ORRERY_REASON_RULING_FIRST_PINNED:
        return "Orrery rules that a first move may not stay just because its transfer would expose the king; "
               "otherwise";
    case ORRERY_REASON_RULING_CASTLED_ROOK:
        return "Orrery rules that castling was this rook's first move; otherwise";
    case ORRERY_REASON_RULING_CASTLING_FAR:
        return "Orrery rules that castling never goes two levels, even onto a star; otherwise";
    case ORRERY_REASON_RULING_PROMOTED_PIECE:
        return "Orrery rules that a promoted piece has no first move; otherwise";
    case ORRERY_REASON_RULING_ATTACKED_STAR:
        return "Orrery rules that a king cannot escape through an attacked star; by accounts that allow it,";
    default:
        return "Orrery rules that a pawn promotes on any level; by accounts that require the enemy's home "
               "level,";
    }
}

void report_rulings(orrery_report *report, const Rules *rules, const DecidingRulings *deciding,
                    const char *otherwise) {
    for (int ruling = 0; ruling < RULINGS; ruling++) {
        if (!(deciding->rulings >> ruling & 1))
            continue;
        Cell cells[MAX_CELLS];
        orrery_note note = {
            .reason = (orrery_reason)(FIRST_RULING + ruling), .warning = true, .cells = cells};
        for (int level = 0; level < MAX_LEVELS; level++)
            for (Bitboard left = deciding->cells[ruling][level]; left;)
                cells[note.cell_count++] = cell_at(level, pop_square(&left));
        char words[800];
        Text text = text_into(words, sizeof words);
        if (note.reason == ORRERY_REASON_RULING_SQUARES)
            write_other_board(&text, rules, deciding);
        else
            text_add(&text, ruling_words(rules, note.reason));
        report_add(report, note, "%s %s", words, otherwise);
    }
}
