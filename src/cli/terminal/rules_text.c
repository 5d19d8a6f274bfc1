#include "rules_text.h"

#include "text.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *summary;
    const char *examples;
    const char *rules;
} Guide;

static const Guide guides[] = {
    {"spherical", "on a globe: round the world and over the poles", "e4, Nf3, O-O or e2e4",
     "The 64 squares cover a globe. The rules are those of chess, except:\n"
     "- Files h and a are neighbours. The map shows this seam as a line of colons,\n"
     "  and repeats one file beyond each edge.\n"
     "- Ranks 1 and 8 are triangles that meet at the poles. A step over a pole lands\n"
     "  on the opposite triangle, four files on. The map shows it beyond the pole.\n"
     "- A straight line then runs down the new file: d7 d8 h8 h7. A diagonal turns\n"
     "  the other way round the globe: c7 d8 h8 g7. Bishops keep their colour.\n"
     "- Every line is a loop, and a piece may slide either way along it, but a whole\n"
     "  lap is not a move. Beware: a check can come from behind, or by two routes.\n"
     "- A knight always reaches eight squares. From e1: d3 f3 c2 g2 b2 h2 c1 g1.\n"
     "- Pawns capture across the seam, but never cross a pole.\n"
     "- To castle, the king goes two squares either way, with the first piece in that\n"
     "  direction, which may be either rook. O-O goes to g1 and O-O-O to c1.\n"},
    {"space", "on three stacked boards, with transfers between them", "e4, Nf3/A, O-O/B or Ce2Be4",
     "Three boards are stacked: Black starts on A, the top, and White on C. A turn is\n"
     "an ordinary move on one level. The piece may then transfer straight up or down\n"
     "to a vacant cell. Pieces block, check and capture on their own level only.\n"
     "- A piece's first move must transfer to B if that cell is vacant, or else stay.\n"
     "  The king has the choice, as does any piece while its king is in check.\n"
     "- On a star (*), a first move may also go to the far board, and a later move\n"
     "  may stay or go to either other level.\n"
     "- On a king square (+), the king may stay, or go one level up or down.\n"
     "- A king must be safe both where it lands and where it transfers to.\n"
     "- After castling, king and rook both stay or both go to B.\n"
     "- Pawns step two squares only as a first move, and promote on any level.\n"
     "Nf3/A moves to f3 and ends on A. C:Nf3/B also names the level it starts on.\n"},
    {"chess", "the orthodox game", "e4, Nf3, O-O or e2e4",
     "Attack the enemy king so that it cannot escape. No move may leave your own king\n"
     "attacked. A piece captures by moving onto an enemy.\n"
     "- The king (K) steps one square. The rook (R) slides along ranks and files, the\n"
     "  bishop (B) along diagonals, and the queen (Q) along both.\n"
     "- The knight (N) jumps two squares one way and one at a right angle.\n"
     "- A pawn steps forward, or two squares at first, and captures diagonally. It\n"
     "  may take a pawn that has just passed it by a double step (en passant). On the\n"
     "  far rank it becomes a queen, rook, bishop or knight.\n"
     "- To castle, an unmoved king goes two squares towards an unmoved rook, which\n"
     "  comes to the square between. The way must be clear, and the king may not\n"
     "  castle out of, through or into check.\n"},
};

static const char endings[] =
    "Checkmate wins. Stalemate draws, as does a position in which nobody can mate.\n"
    "Threefold repetition, or fifty moves without a capture or a pawn move, lets you\n"
    "claim a draw. Fivefold, or seventy-five moves, ends the game.\n";

static const Guide *guide_to(const orrery_rules *rules) {
    static const Guide unknown = {"", "", "e4 or e2e4", ""};
    for (size_t index = 0; index < sizeof guides / sizeof *guides; index++)
        if (strcmp(guides[index].name, orrery_rules_text(rules, ORRERY_RULES_NAME)) == 0)
            return &guides[index];
    return &unknown;
}

const char *game_summary(const orrery_rules *rules) {
    return guide_to(rules)->summary;
}

const char *example_moves(const orrery_rules *rules) {
    return guide_to(rules)->examples;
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
    printf("\n%s\n\n%s", orrery_rules_text(rules, ORRERY_RULES_TITLE), guide_to(rules)->rules);
    print_settings(rules);
    printf("\n%s\n", endings);
}
