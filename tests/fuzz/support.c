#include "support.h"

#include "base/encoding.h"

char *text_of(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text);
    return memcpy(text, data, size);
}

const orrery_rules *ruleset(size_t index) {
    static const char *const texts[] = {"chess", "spherical", "space",
                                        "space;stars=a1,c1,g1,e3,d6,h8;kingSquares=-;enPassant=departure"};
    static orrery_rules *made[sizeof texts / sizeof *texts];
    if (index >= sizeof texts / sizeof *texts)
        return NULL;
    require(made[index] || orrery_rules_parse(&made[index], texts[index], NULL) == ORRERY_OK);
    return made[index];
}

orrery_report *shared_report(void) {
    static orrery_report *report;
    require(report || orrery_report_new(&report) == ORRERY_OK);
    return report;
}

bool is_showable(const char *text) {
    for (size_t left = strlen(text), width = 0; left > 0; text += width, left -= width) {
        width = utf8_decode(text, left).length;
        if (width == 0 || (unsigned char)*text < ' ' || *text == 0x7f)
            return false;
    }
    return true;
}

void check_report(orrery_status status) {
    bool has_cause = false;
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(shared_report(), i)); i++) {
        require(note->sentence[0] && is_showable(note->sentence));
        const orrery_argument *argument;
        for (size_t j = 0; (argument = orrery_message_argument(note->message, j)); j++)
            require(is_showable(argument->text));
        has_cause |= !note->warning;
    }
    require(has_cause == (status != ORRERY_OK));
}
