// The document round a diagram: its size, its title and the row of words under the boards.
#include "notation/diagram/diagram.h"

#include "base/memory.h"
#include "notation/fen.h"
#include "rules/names.h"

#include <orrery/diagram.h>
#include <orrery/notation.h>
#include <string.h>

enum { SQUARE_PIXELS = 50, FOOTER = 76, PLAIN_TOP = 44, CAPTION_END = 24 };

static void add_standing(Text *text, const Position *position) {
    const char *side = side_name(position->turn);
    if (has_legal_move(position))
        text_format(text, in_check(position) ? "%s is in check" : "%s to move", side);
    else
        text_format(text, in_check(position) ? "%s is checkmated" : "%s is stalemated", side);
}

static void add_last_move(Diagram *diagram) {
    char san[32];
    orrery_move_san(san, sizeof san, &diagram->before, diagram->last_move);
    text_format(&diagram->text, "%d%s %s", orrery_position_move_number(&diagram->before),
                diagram->before.now.turn == WHITE ? "." : "...", san);
}

static void list_pieces(Diagram *diagram, Colour side) {
    const Position *position = &diagram->position->now;
    text_format(&diagram->text, "%s:", side_name(side));
    for (Role role = KING; role >= PAWN; role--)
        for (Cell cell = 0; is_cell(diagram->rules, cell); cell++)
            if (position->piece_on[cell] == make_piece(side, role))
                text_format(&diagram->text, "%s %s %s", role == KING ? "" : ",", role_name(role),
                            cell_name(diagram->rules, cell).text);
    text_add(&diagram->text, ". ");
}

static void describe(Diagram *diagram, const char *caption) {
    Text *text = &diagram->text;
    text_format(text, "<title>%s: ", diagram->rules->variant->title);
    add_standing(text, &diagram->position->now);
    if (diagram->last_move) {
        text_add(text, " after ");
        add_last_move(diagram);
    }
    text_add(text, *caption ? ". " : "");
    add_escaped(text, caption, strlen(caption));
    text_add(text, "</title>\n<desc>");
    list_pieces(diagram, WHITE);
    list_pieces(diagram, BLACK);
    text_add(text, "FEN: ");
    write_fen(text, &diagram->position->now);
    text_add(text, "</desc>\n");
}

static void draw_footer(Diagram *diagram, int y, int width) {
    Text *text = &diagram->text;
    const Position *position = &diagram->position->now;
    text_format(
        text, "<circle cx=\"%d\" cy=\"%d\" r=\"15\" fill=\"%s\" stroke=\"" SILVER "\" stroke-width=\"3\"/>\n",
        MARGIN + 16, y, position->turn == WHITE ? IVORY : "#101016");
    text_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"30\" text-anchor=\"start\" fill=\"" IVORY "\">",
                MARGIN + 46, y + 11);
    add_standing(text, position);
    text_add(text, "</text>\n");
    draw_key(diagram, (Point){width / 2, y});
    if (!diagram->last_move)
        return;
    text_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"30\" text-anchor=\"end\" fill=\"" GOLD "\">",
                width - MARGIN, y + 11);
    add_last_move(diagram);
    text_add(text, "</text>\n");
}

static void open_document(Diagram *diagram, const char *caption, int width, int height) {
    Text *text = &diagram->text;
    text_format(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" role=\"img\" "
                "font-family=\"'Segoe UI', Roboto, 'Noto Sans', Helvetica, sans-serif\" font-size=\"26\" "
                "font-weight=\"600\" text-anchor=\"middle\" stroke-linejoin=\"round\">\n",
                width / (SQUARE / SQUARE_PIXELS), height / (SQUARE / SQUARE_PIXELS), width, height);
    describe(diagram, caption);
    text_add(text, "<defs>\n");
    define_pieces(diagram);
    define_marks(diagram);
    text_format(text, "</defs>\n<rect width=\"%d\" height=\"%d\" rx=\"20\" fill=\"" FRAME "\"/>\n", width,
                height);
}

static Diagram plan_diagram(Text text, const orrery_position *position, bool from_black) {
    const Rules *rules = position->now.rules;
    Diagram diagram = {.text = text,
                       .position = position,
                       .rules = rules,
                       .before = {.now = position->now},
                       .from_black = from_black,
                       .has_seam = rules->geometry.crossings & ORRERY_CROSSES_SEAM,
                       .has_poles = rules->geometry.crossings & ORRERY_CROSSES_NORTH_POLE};
    diagram.top = PLAIN_TOP + (diagram.has_poles ? POLE_BAND + 12 : 0) + (has_transfers(rules) ? 32 : 0);
    if (position->plies > 0) {
        const Undo *undo = &position->past[position->plies - 1];
        rules->kernel->unmake(&diagram.before.now, undo);
        diagram.last_move = undo->move;
    }
    return diagram;
}

size_t orrery_position_svg(char *out, size_t size, const orrery_position *position,
                           const orrery_diagram_options *options) {
    Text text = text_into(out, size);
    orrery_diagram_options given;
    if (!read_sized(&given, sizeof given, options) ||
        (given.caption && strlen(given.caption) > ORRERY_MAX_CAPTION))
        return 0;
    const char *caption = given.caption ? given.caption : "";
    Diagram diagram = plan_diagram(text, position, given.from_black);
    int levels = diagram.rules->variant->levels;
    int width = levels * PANEL;
    int footer = diagram.top + SIDE + LABEL_ROW + (diagram.has_poles ? POLE_BAND + 28 : 0);
    Point caption_start = {width / 2, footer + FOOTER + CAPTION_SIZE};
    Text measure = text_into(NULL, 0);
    int rows = (int)write_caption(&measure, caption, caption_start, width - 2 * MARGIN);

    open_document(&diagram, caption, width, footer + FOOTER + (rows ? rows * CAPTION_ROW + CAPTION_END : 0));
    for (int level = 0; level < levels; level++)
        draw_board(&diagram, level);
    highlight_squares(&diagram);
    draw_last_move(&diagram);
    draw_pieces(&diagram);
    draw_checks(&diagram);
    draw_footer(&diagram, footer + FOOTER / 2 - 6, width);
    write_caption(&diagram.text, caption, caption_start, width - 2 * MARGIN);
    text_add(&diagram.text, "</svg>\n");
    return diagram.text.length;
}
