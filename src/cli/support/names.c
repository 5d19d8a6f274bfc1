#include "names.h"

#include <time.h>

Name san_name(const orrery_position *position, orrery_move move) {
    Name name = {""};
    orrery_move_san(name.text, sizeof name.text, position, move);
    return name;
}

Name uci_name(const orrery_position *position, orrery_move move) {
    Name name;
    orrery_move_uci(name.text, sizeof name.text, orrery_position_rules(position), move);
    return name;
}

const char *colour_name(orrery_colour colour) {
    return colour == ORRERY_WHITE ? "White" : "Black";
}

Name today_name(void) {
    Name date = {"????.??.??"};
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today))
        strftime(date.text, sizeof date.text, "%Y.%m.%d", &today);
    return date;
}
