#include "names.h"

#include <ctype.h>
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

Name cell_name(const orrery_position *position, orrery_cell cell) {
    Name name = {""};
    orrery_cell_name(name.text, sizeof name.text, orrery_position_rules(position), cell);
    return name;
}

Name square_name(orrery_cell cell) {
    return (Name){{(char)('a' + cell % FILES), (char)('1' + cell % SQUARES / FILES)}};
}

const char *piece_name(char piece) {
    switch (toupper((unsigned char)piece)) {
    case 'K':
        return "king";
    case 'Q':
        return "queen";
    case 'R':
        return "rook";
    case 'B':
        return "bishop";
    case 'N':
        return "knight";
    default:
        return "pawn";
    }
}

char level_letter(orrery_cell cell) {
    return (char)('A' + cell / SQUARES);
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
