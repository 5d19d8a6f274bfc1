// A diagram's boards: squares, coordinates, the sphere's seam and poles, and Space's marks.
#include "notation/diagram/diagram.h"
#include "rules/names.h"

static bool is_dark(Cell cell) {
    return DARK_SQUARES & bit(square_of(cell));
}

// `y` is the baseline.
static void write_label(Diagram *diagram, int x, int y, const char *colour, const char *words) {
    text_format(&diagram->text, "<text x=\"%d\" y=\"%d\" fill=\"%s\">%s</text>\n", x, y, colour, words);
}

// The border still shows when a piece stands on the emblem.
void define_marks(Diagram *diagram) {
    if (!has_transfers(diagram->rules))
        return;
    text_add(&diagram->text,
             "<path id=\"orrery-star\" fill=\"#d4ae5e\" "
             "d=\"M0-33 8-11 31-10 13 4 19 27 0 14-19 27-13 4-31-10-8-11z\"/>\n"
             "<path id=\"orrery-crown\" fill=\"#d4ae5e\" d=\"M-25 20-32-17-14-2 0-26 14-2 32-17 25 20z\"/>\n"
             "<path id=\"orrery-border\" fill=\"none\" stroke=\"" BRASS "\" stroke-width=\"4\" "
             "d=\"M-45-45h90v90h-90z\"/>\n"
             "<circle id=\"orrery-unmoved\" r=\"7\" fill=\"" GOLD "\" stroke=\"" INK
             "\" stroke-width=\"2.5\"/>\n");
}

void draw_key(Diagram *diagram, Point middle) {
    static const struct {
        const char *shape, *words;
        int x, gap;
    } ENTRIES[] = {
        {"star", "star", -330, 44}, {"crown", "king square", -130, 46}, {"unmoved", "unmoved", 170, 22}};
    for (size_t i = 0; has_transfers(diagram->rules) && i < sizeof ENTRIES / sizeof *ENTRIES; i++) {
        int x = middle.x + ENTRIES[i].x;
        place_shape(diagram, ENTRIES[i].shape, (Point){x, middle.y});
        text_format(&diagram->text,
                    "<text x=\"%d\" y=\"%d\" text-anchor=\"start\" fill=\"" SILVER "\">%s</text>\n",
                    x + ENTRIES[i].gap, middle.y + 10, ENTRIES[i].words);
    }
}

static void draw_squares(Diagram *diagram, int level) {
    Text *text = &diagram->text;
    text_format(text,
                "<path fill=\"" LIGHT_SQUARE "\" d=\"M%d %dh%dv%dh-%dz\"/>\n<path fill=\"" DARK_SQUARE
                "\" d=\"",
                level * PANEL + MARGIN, diagram->top, SIDE, SIDE, SIDE);
    for (Square square = 0; square < 64; square++) {
        Point at = centre_of(diagram, cell_at(level, square));
        if (is_dark(square))
            text_format(text, "M%d %dh100v100h-100z", at.x - SQUARE / 2, at.y - SQUARE / 2);
    }
    text_add(text, "\"/>\n");
    for (Square square = 0; square < 64; square++) {
        Point at = centre_of(diagram, cell_at(level, square));
        unsigned marks = orrery_rules_marks(diagram->rules, cell_at(level, square));
        if (marks & ORRERY_MARK_STAR)
            place_shape(diagram, "star", at);
        if (marks & ORRERY_MARK_KING_SQUARE)
            place_shape(diagram, "crown", at);
        if (marks)
            place_shape(diagram, "border", at);
    }
}

static void draw_coordinates(Diagram *diagram, int level) {
    int files = diagram->top + SIDE + (diagram->has_poles ? POLE_BAND - 6 : 0) + 36;
    for (int i = 0; i < 8; i++) {
        Point at = centre_of(diagram, cell_at(level, square_at(i, i)));
        CellName name = square_name(square_at(i, i));
        write_label(diagram, at.x, files, SILVER, (char[]){name.text[0], '\0'});
        write_label(diagram, level * PANEL + MARGIN / 2, at.y + 9, SILVER, name.text + 1);
    }
}

// Each file tapers to the pole, and is labelled with the triangle that faces it there.
static void draw_pole(Diagram *diagram, int level, int rank) {
    bool on_top = (rank == 7) != diagram->from_black;
    int edge = diagram->top + (on_top ? 0 : SIDE);
    int rise = on_top ? -POLE_BAND : POLE_BAND;
    for (int file = 0; file < 8; file++) {
        Square square = square_at(file, rank);
        Square opposite = diagram->rules->geometry.step[square][rank ? NORTH : SOUTH].square;
        int x = centre_of(diagram, cell_at(level, square)).x;
        text_format(&diagram->text,
                    "<path fill=\"%s\" opacity=\"0.3\" d=\"M%d %dq10 %d 50 %dq40 %d 50 %dz\"/>\n"
                    "<text x=\"%d\" y=\"%d\" font-size=\"20\" fill=\"" IVORY "\">to %s</text>\n",
                    is_dark(opposite) ? DARK_SQUARE : LIGHT_SQUARE, x - SQUARE / 2, edge, rise * 7 / 10, rise,
                    -rise * 3 / 10, -rise, x, edge + rise * 2 / 5 + 7, square_name(opposite).text);
    }
    write_label(diagram, level * PANEL + PANEL / 2, edge + rise + (on_top ? -16 : 64), BRASS,
                rank ? "north pole" : "south pole");
}

// The left margin holds the ranks, so the words go in the right one.
static void draw_seam(Diagram *diagram, int level) {
    int left = level * PANEL + MARGIN;
    for (int x = left; x <= left + SIDE; x += SIDE)
        text_format(&diagram->text,
                    "<path stroke=\"" INK "\" stroke-width=\"8\" d=\"M%d %dv%d\"/>\n"
                    "<path stroke=\"" BRASS
                    "\" stroke-width=\"6\" stroke-dasharray=\"17 8\" d=\"M%d %dv%d\"/>\n",
                    x, diagram->top, SIDE, x, diagram->top + 4, SIDE - 4);
    text_format(&diagram->text,
                "<text transform=\"translate(%d %d) rotate(90)\" fill=\"" BRASS "\">"
                "seam: file h joins file a</text>\n",
                left + SIDE + 22, diagram->top + SIDE / 2);
}

static void name_level(Diagram *diagram, int level) {
    const char *place = level == 0                                     ? "top"
                        : level == diagram->rules->variant->levels - 1 ? "bottom"
                                                                       : "middle";
    text_format(&diagram->text,
                "<text x=\"%d\" y=\"%d\" font-size=\"32\" fill=\"" BRASS "\">Level %c · %s</text>\n",
                level * PANEL + PANEL / 2, diagram->top - 24, level_letter(level), place);
}

void draw_board(Diagram *diagram, int level) {
    draw_squares(diagram, level);
    draw_coordinates(diagram, level);
    if (diagram->has_poles) {
        draw_pole(diagram, level, 0);
        draw_pole(diagram, level, 7);
    }
    if (diagram->has_seam)
        draw_seam(diagram, level);
    if (has_transfers(diagram->rules))
        name_level(diagram, level);
}
