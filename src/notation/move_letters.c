#include "notation/move_letters.h"

#include "base/report.h"
#include "notation/san.h"
#include "rules/history.h"

#include <orrery/notation.h>
#include <string.h>

bool find_foreign_reading(ForeignReading *out, const Position *position, const char *text, Move except) {
    *out = (ForeignReading){.move = NO_MOVE};
    Text codes = text_into(out->codes, sizeof out->codes);
    const Letters *letters;
    for (size_t i = 0; (letters = letters_at(i)); i++) {
        EnglishMove english;
        Move move = NO_MOVE;
        if (to_english(&english, letters, text, has_transfers(position->rules)))
            read_english_move(&move, position, english.text, NULL);
        if (move == NO_MOVE || move == except || (out->move != NO_MOVE && move != out->move))
            continue;
        out->move = move;
        list_add(&out->languages, letters->language);
        text_format(&codes, "%s%s", codes.length > 0 ? ", " : "", letters->code);
    }
    return out->move != NO_MOVE;
}

// Dxe5 is a pawn's capture typed with a capital, or a queen's in German. The A of A:Rc8 is a level.
static bool takes_capital_for_file(const Position *position, const char *text, Move move) {
    text += strspn(text, " ");
    return *text == 'A' + file_of(move_from(move)) && *text != 'B' &&
           !starts_with_level(text, has_transfers(position->rules));
}

orrery_status orrery_move_read(Move *out, const orrery_position *position, const char *text,
                               orrery_report *report) {
    report_clear(report);
    const Position *now = &position->now;
    Move move = NO_MOVE;
    orrery_status status = read_english_move(&move, now, text, report);
    if (status != ORRERY_OK)
        return status;
    ForeignReading foreign;
    if (!takes_capital_for_file(now, text, move) || !find_foreign_reading(&foreign, now, text, move)) {
        *out = move;
        return ORRERY_OK;
    }
    orrery_note note = {.reason = ORRERY_REASON_WHICH_PIECE,
                        .cells = (Cell[]){move_from(move), move_from(foreign.move)},
                        .cell_count = 2,
                        .candidates = (Move[]){move, foreign.move},
                        .candidate_count = 2};
    report_add(report, note,
               MESSAGE(MSG_move_which_language, input_argument(text, strlen(text)),
                       name_argument("english", san_of(now, move).text), FOREIGN_ARGUMENTS(now, foreign)));
    return ORRERY_AMBIGUOUS;
}

orrery_status orrery_move_to_english(char *out, size_t size, const orrery_rules *rules, const char *text,
                                     const char *letters, orrery_report *report) {
    report_clear(report);
    const Letters *found = find_letters(letters);
    if (!found)
        return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_letters_unknown,
                      input_argument(letters, strlen(letters)));
    EnglishMove english;
    if (!to_english(&english, found, text, has_transfers(rules)))
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_move_english_letter,
                      input_argument(text, strlen(text)), name_argument("language", found->language),
                      keyword_argument("code", found->code));
    Text written = text_into(out, size);
    text_add(&written, english.text);
    return ORRERY_OK;
}

_Static_assert(ORRERY_MOVE_TEXT_SIZE >= sizeof(EnglishMove), "the public size holds any move");

orrery_status orrery_move_read_in(Move *out, const orrery_position *position, const char *text,
                                  const char *letters, orrery_report *report) {
    if (!letters)
        return orrery_move_read(out, position, text, report);
    char english[ORRERY_MOVE_TEXT_SIZE];
    orrery_status status =
        orrery_move_to_english(english, sizeof english, position->now.rules, text, letters, report);
    return status == ORRERY_OK ? orrery_move_read(out, position, english, report) : status;
}
