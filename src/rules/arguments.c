#include "rules/arguments.h"

#include "rules/names.h"

#include <string.h>

Argument role_argument(const char *name, Role role) {
    return text_argument(name, ORRERY_ARGUMENT_ROLE, role_name(role));
}

Argument side_argument(Colour side) {
    return (Argument){
        .value = {"side", ORRERY_ARGUMENT_COLOUR, side == WHITE ? "white" : "black", side, NULL}};
}

static Argument place_argument(const char *name, orrery_argument_kind kind, int number, CellName text) {
    Argument argument = {.value = {.name = name, .kind = kind, .number = number}};
    memcpy(argument.short_text, text.text, sizeof text.text);
    return argument;
}

Argument cell_argument(const char *name, const Rules *rules, Cell cell) {
    return place_argument(name, ORRERY_ARGUMENT_CELL, cell, cell_name(rules, cell));
}

Argument square_argument(const char *name, Cell cell) {
    return place_argument(name, ORRERY_ARGUMENT_SQUARE, square_of(cell), square_name(cell));
}

Argument level_argument(int level) {
    return (Argument){{"level", ORRERY_ARGUMENT_LEVEL, level == NO_LEVEL ? "none" : NULL, level, NULL},
                      {level_letter(level)}};
}

Argument way_argument(const char *name, unsigned crossings) {
    static const char *const WAYS[] = {"none",  "seam",      "north", "northSeam",
                                       "south", "southSeam", "poles", "polesSeam"};
    return keyword_argument(name, WAYS[crossings]);
}
