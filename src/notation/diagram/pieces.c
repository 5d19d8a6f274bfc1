// A diagram's pieces: the page's flat set (web/src/views/flat/piece-art.ts), on the same 100 × 100 grid.
// web/tests/sharing.test.ts checks that the two agree.
#include "notation/diagram/diagram.h"
#include "rules/names.h"

enum { MAX_PARTS = 5, PIP_OFFSET = 38 };

static const struct {
    const char *parts[MAX_PARTS + 1]; // filled and outlined, back to front
    const char *lines;                // engraved
    const char *shade;                // the side away from the light
} ART[ROLES] = {
    [PAWN] = {.parts = {"M42 51c0 12-4 20-10 27h36c-6-7-10-15-10-27z",
                        "M36.5 32a13.5 13.5 0 1 0 27 0a13.5 13.5 0 1 0 -27 0z",
                        "M39 44h22a4 4 0 0 1 0 8h-22a4 4 0 0 1 0-8z",
                        "M25 89v-4c0-5 4-8 9-8h32c5 0 9 3 9 8v4z"},
              .shade = "M54 19a13.5 13.5 0 0 1 2 25h-6c8-5 10-17 4-25zM53 52h5c0 11 4 18 9 "
                       "25h-9c-3-7-5-15-5-25zM61 77h5c5 0 9 3 9 8v4h-9v-4c0-4-2-7-5-8z"},
    [KNIGHT] = {.parts = {"M30 78c0-13 13-19 18-31-4 4-9 5-14 6-3 1-4 7-9 8-5 1-12-4-12-9 0-5 8-13 12-22 2-4 "
                          "5-7 9-9l1-12 9 9 6-8 3 10c19 4 28 26 22 68z",
                          "M20 89v-4c0-5 4-8 9-8h42c5 0 9 3 9 8v4z"},
                .lines = "M34 33l2-1.5M20 51l.5-.5M55 28c11 7 14 22 12 41M48 47c1-2 2-5 2-8",
                .shade =
                    "M53 20c19 4 28 26 22 57h-9c4-24 1-43-13-50zM66 77h5c5 0 9 3 9 8v4h-9v-4c0-4-2-7-5-8z"},
    [BISHOP] = {.parts = {"M41 66c0 5-3 9-7 12h32c-4-3-7-7-7-12z",
                          "M50 19c-9 7-20 17-20 29 0 7 4 11 8 14h24c4-3 8-7 8-14 0-12-11-22-20-29z",
                          "M44.5 14a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0z",
                          "M36 61h28a4 4 0 0 1 0 8h-28a4 4 0 0 1 0-8z",
                          "M22 89v-4c0-5 4-8 9-8h38c5 0 9 3 9 8v4z"},
                .lines = "M58 33l-9 14",
                .shade = "M51 20c9 7 19 16 19 28 0 7-4 10-7 13h-8c10-9 12-24-4-41zM64 77h5c5 0 9 3 9 "
                         "8v4h-9v-4c0-4-2-7-5-8z"},
    [ROOK] = {.parts = {"M35 39l-3 33h36l-3-33z", "M26 15h11v9h7.5v-9h11v9h7.5v-9h11v18l-8 8h-32l-8-8z",
                        "M31 69h38a4 4 0 0 1 0 8h-38a4 4 0 0 1 0-8z",
                        "M20 89v-4c0-5 4-8 9-8h42c5 0 9 3 9 8v4z"},
              .lines = "M34 33h32",
              .shade = "M68 15h6v18l-8 8h-6l8-8zM58 41h7l3 28h-8zM66 77h5c5 0 9 3 9 8v4h-9v-4c0-4-2-7-5-8z"},
    [QUEEN] = {.parts = {"M31 71L14 31l18 20-1-31 13 28 6-33 6 33 13-28-1 31 18-20-17 40z",
                         "M8 28a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM25 18a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM45 "
                         "13a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM65 18a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM82 28a5 5 "
                         "0 1 0 10 0a5 5 0 1 0 -10 0z",
                         "M30 69h40a4 4 0 0 1 0 8h-40a4 4 0 0 1 0-8z",
                         "M19 89v-4c0-5 4-8 9-8h44c5 0 9 3 9 8v4z"},
               .lines = "M35 62c9-4 21-4 30 0",
               .shade = "M68 51l17-18-15 36h-9zM67 77h5c5 0 9 3 9 8v4h-9v-4c0-4-2-7-5-8z"},
    [KING] = {.parts = {"M46.5 6h7v7h7.5v7h-7.5v12h-7v-12h-7.5v-7h7.5z",
                        ("M50 44c-6-7-13-10-20-10-10 0-16 7-16 15 0 9 11 13 17 22h38c6-9 17-13 17-22 "
                         "0-8-6-15-16-15-7 0-14 3-20 10z"),
                        "M50 28c-6 0-9 5-9 10 0 8 6 15 9 26 3-11 9-18 9-26 0-5-3-10-9-10z",
                        "M30 69h40a4 4 0 0 1 0 8h-40a4 4 0 0 1 0-8z",
                        "M19 89v-4c0-5 4-8 9-8h44c5 0 9 3 9 8v4z"},
              .lines = "M23 48c1-4 4-6 9-5M77 48c-1-4-4-6-9-5",
              .shade = "M74 34.5c8 2 12 8 12 14.5 0 8-10 13-16 20h-9c6-9 25-16 13-34.5zM67 77h5c5 0 9 3 9 "
                       "8v4h-9v-4c0-4-2-7-5-8z"},
};

static const struct {
    const char *fill, *outline, *lines, *shade;
} INKS[2] = {{IVORY, "#23222b", "#23222b", "#b9975a"}, {"#3b3a46", "#101016", "#d9d3c5", "#101016"}};

typedef struct {
    char text[16];
} ShapeName;

static ShapeName shape_of(Piece piece) {
    ShapeName name;
    Text text = text_into(name.text, sizeof name.text);
    text_format(&text, "%s-%s", colour_of(piece) == WHITE ? "white" : "black", role_name(role_of(piece)));
    return name;
}

static void define_piece(Text *text, Piece piece) {
    Role role = role_of(piece);
    Colour side = colour_of(piece);
    text_format(text,
                "<g id=\"orrery-%s\" transform=\"scale(0.98) translate(-50 -49)\" fill=\"%s\" stroke=\"%s\" "
                "stroke-width=\"3.2\" stroke-linecap=\"round\">",
                shape_of(piece).text, INKS[side].fill, INKS[side].outline);
    const char *const *part = ART[role].parts;
    for (; *part; part++)
        text_format(text, "<path d=\"%s\"/>", *part);
    text_format(text,
                "<path fill=\"%s\" opacity=\"0.36\" stroke=\"none\" d=\"%s\"/><path fill=\"none\" d=\"%s\"/>",
                INKS[side].shade, ART[role].shade, part[-1]);
    if (ART[role].lines)
        text_format(text, "<path fill=\"none\" stroke=\"%s\" d=\"%s\"/>", INKS[side].lines, ART[role].lines);
    text_add(text, "</g>\n");
}

void define_pieces(Diagram *diagram) {
    bool defined[PIECE_CODES] = {false};
    for (Cell cell = 0; is_cell(diagram->rules, cell); cell++) {
        Piece piece = diagram->position->now.piece_on[cell];
        if (piece && !defined[piece])
            define_piece(&diagram->text, piece);
        defined[piece] = true;
    }
}

// Only a game with transfers cares, for every piece, whether it has moved.
void draw_pieces(Diagram *diagram) {
    for (Cell cell = 0; is_cell(diagram->rules, cell); cell++) {
        Piece piece = diagram->position->now.piece_on[cell];
        Point at = centre_of(diagram, cell);
        if (piece)
            place_shape(diagram, shape_of(piece).text, at);
        if (has_transfers(diagram->rules) && orrery_position_unmoved(diagram->position, cell))
            place_shape(diagram, "unmoved", (Point){at.x + PIP_OFFSET, at.y - PIP_OFFSET});
    }
}
