// Other languages' piece letters. bindings/js/src/letters.ts is the other half.
#include "answer.h"

// NULL with a report if the text is not in those letters.
const char *EXPORT(english_move)(const orrery_position *position, const char *text, const char *letters,
                                 orrery_report *report) {
    static char english[ORRERY_MOVE_TEXT_SIZE];
    const orrery_rules *rules = orrery_position_rules(position);
    return orrery_move_to_english(english, sizeof english, rules, text, letters, report) ? NULL : english;
}
