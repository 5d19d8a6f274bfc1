// What the parts of a diagram share. Lengths are whole units, of which a square has 100, so that no number
// depends on the locale. The colours are the page's.
#ifndef ORRERY_NOTATION_DIAGRAM_DIAGRAM_H
#define ORRERY_NOTATION_DIAGRAM_DIAGRAM_H

#include "base/text.h"
#include "rules/history.h"

#define LIGHT_SQUARE "#e9dcc0"
#define DARK_SQUARE "#5f8296"
#define FRAME "#222b42"
#define INK "#1b2233"
#define BRASS "#c9a04e"
#define IVORY "#fbf4e4"
#define SILVER "#c4c9d8"
#define GOLD "#f0b429"
#define RED "#e5372f"

enum { SQUARE = 100, SIDE = 8 * SQUARE, MARGIN = 60, PANEL = SIDE + 2 * MARGIN };
enum { LABEL_ROW = 52, POLE_BAND = 50, CAPTION_SIZE = 32, CAPTION_ROW = 44 };

typedef struct {
    int x;
    int y;
} Point;

typedef struct {
    Text text;
    const orrery_position *position;
    const Rules *rules;
    orrery_position before; // the position in which the last move was made, without its past
    Move last_move;         // NO_MOVE if there is none
    bool from_black;
    bool has_seam;
    bool has_poles;
    int top; // of the boards, which stand side by side
} Diagram;

static inline Point centre_of(const Diagram *diagram, Cell cell) {
    int column = diagram->from_black ? 7 - file_of(cell) : file_of(cell);
    int row = diagram->from_black ? rank_of(cell) : 7 - rank_of(cell);
    return (Point){level_of(cell) * PANEL + MARGIN + column * SQUARE + SQUARE / 2,
                   diagram->top + row * SQUARE + SQUARE / 2};
}

// Draws a shape that has been defined about the origin.
static inline void place_shape(Diagram *diagram, const char *id, Point at) {
    text_format(&diagram->text, "<use xlink:href=\"#orrery-%s\" x=\"%d\" y=\"%d\"/>\n", id, at.x, at.y);
}

void define_marks(Diagram *diagram);
void draw_board(Diagram *diagram, int level);

// The key to the marks on the boards, in a row about a point. Nothing in a game that has none.
void draw_key(Diagram *diagram, Point middle);

void define_pieces(Diagram *diagram);
void draw_pieces(Diagram *diagram);

// The first two lie under the pieces.
void highlight_squares(Diagram *diagram);
void draw_last_move(Diagram *diagram);
void draw_checks(Diagram *diagram);

// Escapes any bytes as XML text.
void add_escaped(Text *text, const char *bytes, size_t length);

// Writes a caption in centred rows, the first with its baseline at `start`, and returns their number.
size_t write_caption(Text *text, const char *caption, Point start, int width);

#endif
