// The `rules` command: each game on one screen, for someone who knows chess.
#include "commands.h"

#include "terminal/display/paragraph.h"

#include <ctype.h>
#include <string.h>

static const char endings[] =
    "Checkmate wins. Stalemate draws, as does a position in which nobody can mate.\n"
    "Threefold repetition, or fifty moves without a capture or a pawn move, lets you\n"
    "claim a draw. Fivefold, or seventy-five moves, ends the game.\n";

const char *example_moves(const orrery_rules *rules) {
    return orrery_rules_levels(rules) > 1 ? "e4, Nf3/A, O-O/B or Ce2Be4" : "e4, Nf3, O-O or e2e4";
}

static void print_settings(const orrery_rules *rules) {
    Text text = {0};
    const orrery_option *option;
    for (size_t i = 0; (option = orrery_variant_option(orrery_rules_text(rules, ORRERY_RULES_NAME), i));
         i++) {
        const char *value = orrery_rules_option(rules, option->name);
        text_add(&text, "%s", i ? " " : "");
        // This option's values would mean nothing to a player.
        if (strcmp(option->name, "enPassant") == 0)
            text_add(&text, "En passant is played on the level where the pawn %s.",
                     strcmp(value, "arrival") == 0 ? "ended" : "made its double step");
        else
            text_add(&text, "%c%s: %s.", toupper((unsigned char)option->label[0]), option->label + 1,
                     strcmp(value, "-") == 0 ? "none" : value);
    }
    print_paragraph(&text, stdout);
}

void print_rules(const orrery_rules *rules) {
    printf("\n%s\n\n%s", orrery_rules_text(rules, ORRERY_RULES_TITLE),
           orrery_rules_text(rules, ORRERY_RULES_GUIDE));
    if (orrery_rules_crossings(rules))
        puts("The map shows the seam as colons, and repeats the squares beyond its edges.");
    print_settings(rules);
    printf("\n%s\n", endings);
}
