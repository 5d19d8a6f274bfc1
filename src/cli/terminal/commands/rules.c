// The `rules` command: each game on one screen, for someone who knows chess.
#include "commands.h"

#include "terminal/display/paragraph.h"

#include <string.h>

static const char endings[] =
    "Checkmate wins. Stalemate draws, as does a position in which nobody can mate.\n"
    "Threefold repetition, or fifty moves without a capture or a pawn move, lets you\n"
    "claim a draw. Fivefold, or seventy-five moves, ends the game.\n";

const char *example_moves(const orrery_rules *rules) {
    return orrery_rules_levels(rules) > 1 ? "e4, Nf3/A, O-O/B or Ce2Be4" : "e4, Nf3, O-O or e2e4";
}

static void print_settings(const orrery_rules *rules) {
    const char *en_passant = orrery_rules_text(rules, ORRERY_RULES_EN_PASSANT);
    if (!en_passant)
        return;
    const char *stars = orrery_rules_text(rules, ORRERY_RULES_STARS);
    const char *king_squares = orrery_rules_text(rules, ORRERY_RULES_KING_SQUARES);
    say("Stars: %s. King squares: %s. En passant is played on the level where the pawn %s.",
        strcmp(stars, "-") == 0 ? "none" : stars, strcmp(king_squares, "-") == 0 ? "none" : king_squares,
        strcmp(en_passant, "arrival") == 0 ? "ended" : "made its double step");
}

void print_rules(const orrery_rules *rules) {
    printf("\n%s\n\n%s", orrery_rules_text(rules, ORRERY_RULES_TITLE),
           orrery_rules_text(rules, ORRERY_RULES_GUIDE));
    if (orrery_rules_crossings(rules))
        puts("The map shows the seam as colons, and repeats the squares beyond its edges.");
    print_settings(rules);
    printf("\n%s\n", endings);
}
