// A diagram's last move and checks, as arrows along their routes.
#include "notation/diagram/diagram.h"
#include "rules/route.h"

#include <math.h>

// How far a line keeps from the middle of a piece, and how far it runs past an edge that it crosses.
enum { CLEARANCE = 30, OVERSHOOT = 8, HEAD_LENGTH = 26, HEAD_WIDTH = 15 };

// An unbroken part of a route: its cells, and a point on an edge at each end.
typedef struct {
    Point points[MAX_ROUTE_LENGTH + 2];
    size_t length;
} Stroke;

// Each kind of arrow has its own pattern as well as its own colour.
typedef struct {
    Diagram *diagram;
    const char *colour;
    const char *dashes;
    size_t routes_left;
} Pen;

static Point toward(Point from, Point to, int distance) {
    double share = distance / hypot(to.x - from.x, to.y - from.y);
    return (Point){from.x + (int)lround((to.x - from.x) * share),
                   from.y + (int)lround((to.y - from.y) * share)};
}

// The dark casing shows on both colours of square. The head points from `behind` to `tip`.
static void draw_arrow(const Pen *pen, const char *path, Point behind, Point tip) {
    Text *text = &pen->diagram->text;
    for (int coat = 0; coat < 2; coat++)
        text_format(text,
                    "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" "
                    "stroke-dasharray=\"%s\" d=\"%s\"/>\n",
                    coat ? pen->colour : INK, coat ? 9 : 12, pen->dashes, path);
    Point base = toward(tip, behind, HEAD_LENGTH);
    Point wing = toward((Point){0, 0}, (Point){tip.y - behind.y, behind.x - tip.x}, HEAD_WIDTH);
    text_format(text, "<path fill=\"%s\" stroke=\"" INK "\" stroke-width=\"3\" d=\"M%d %dL%d %dL%d %dz\"/>\n",
                pen->colour, tip.x, tip.y, base.x + wing.x, base.y + wing.y, base.x - wing.x,
                base.y - wing.y);
}

static void draw_stroke(const Pen *pen, const Stroke *stroke, int start_gap, int end_gap) {
    const Point *points = stroke->points;
    Point behind = points[stroke->length - 2];
    Point end = points[stroke->length - 1];
    char path[32 * (MAX_ROUTE_LENGTH + 2)];
    Text text = text_into(path, sizeof path);
    for (size_t i = 0; i < stroke->length; i++) {
        Point at = i == 0                    ? toward(points[0], points[1], start_gap)
                   : i == stroke->length - 1 ? toward(end, behind, end_gap + HEAD_LENGTH - 4)
                                             : points[i];
        text_format(&text, "%c%d %d", i ? 'L' : 'M', at.x, at.y);
    }
    draw_arrow(pen, path, behind, toward(end, behind, end_gap));
}

// A transfer is bowed, so that it cannot be taken for a move along a rank.
static void draw_transfer(const Pen *pen, Point from, Point to) {
    int bow = from.y < pen->diagram->top + SIDE / 2 ? 2 * SQUARE : -2 * SQUARE;
    Point pull = {(from.x + to.x) / 2, from.y + bow};
    Point start = toward(from, pull, 12);
    Point tip = toward(to, pull, CLEARANCE + 6);
    Point end = toward(tip, pull, HEAD_LENGTH - 4);
    char path[96];
    Text text = text_into(path, sizeof path);
    text_format(&text, "M%d %dQ%d %d %d %d", start.x, start.y, pull.x, pull.y, end.x, end.y);
    draw_arrow(&(Pen){pen->diagram, pen->colour, "1 19", 0}, path, pull, tip);
}

// The step between two cells of a route. Where several make it, as at a pole, the straight one comes first.
static int direction_between(const Geometry *geometry, Cell from, Cell to) {
    int direction = 0;
    while (direction + 1 < DIRECTIONS && geometry->step[square_of(from)][direction].square != square_of(to))
        direction++;
    return direction;
}

// Where a step in that direction leaves the cell.
static Point edge_of(const Diagram *diagram, Cell cell, int direction, int overshoot) {
    int reach = (SQUARE / 2 + overshoot) * (diagram->from_black ? -1 : 1);
    Point centre = centre_of(diagram, cell);
    return (Point){centre.x + reach * file_change(direction), centre.y - reach * rank_change(direction)};
}

static void draw_route(const orrery_route *route, void *context) {
    Pen *pen = context;
    if (pen->routes_left == 0)
        return;
    pen->routes_left--;
    const Diagram *diagram = pen->diagram;
    const Geometry *geometry = &diagram->rules->geometry;
    Stroke stroke = {{centre_of(diagram, route->cells[0])}, 1};
    int start_gap = diagram->position->now.piece_on[route->cells[0]] ? CLEARANCE : 0;
    for (size_t i = 1; i < route->length; i++) {
        Cell from = route->cells[i - 1];
        int direction = direction_between(geometry, from, route->cells[i]);
        Step step = geometry->step[square_of(from)][direction];
        if (step.crossings) {
            stroke.points[stroke.length++] = edge_of(diagram, from, direction, OVERSHOOT);
            draw_stroke(pen, &stroke, start_gap, 0);
            stroke = (Stroke){{edge_of(diagram, route->cells[i], reverse_direction(step.direction), 0)}, 1};
            start_gap = -OVERSHOOT;
        }
        stroke.points[stroke.length++] = centre_of(diagram, route->cells[i]);
    }
    draw_stroke(pen, &stroke, start_gap, route->transfer == NO_CELL ? CLEARANCE : 0);
    if (route->transfer != NO_CELL)
        draw_transfer(pen, stroke.points[stroke.length - 1], centre_of(diagram, route->transfer));
}

// A move shows its shortest route, and castling the rook's as well.
void draw_last_move(Diagram *diagram) {
    Move move = diagram->last_move;
    Pen pen = {diagram, GOLD, "none", move_kind(move) == CASTLING ? 2 : 1};
    if (move)
        orrery_move_routes(&diagram->before, move, draw_route, &pen);
}

void draw_checks(Diagram *diagram) {
    orrery_check_routes(diagram->position, draw_route, &(Pen){diagram, RED, "14 20", SIZE_MAX});
}

static void wash(Diagram *diagram, Cell cell, const char *colour) {
    Point at = centre_of(diagram, cell);
    text_format(&diagram->text, "<path fill=\"%s\" opacity=\"0.5\" d=\"M%d %dh100v100h-100z\"/>\n", colour,
                at.x - SQUARE / 2, at.y - SQUARE / 2);
}

void highlight_squares(Diagram *diagram) {
    for (int end = 0; diagram->last_move && end < 2; end++) {
        // The pale coat stops yellow from turning green on the blue squares.
        Cell cell = end ? move_to(diagram->last_move) : move_from(diagram->last_move);
        wash(diagram, cell, LIGHT_SQUARE);
        wash(diagram, cell, GOLD);
    }
    Cell king = orrery_position_check(diagram->position);
    if (king == NO_CELL)
        return;
    wash(diagram, king, RED);
    Point at = centre_of(diagram, king);
    text_format(&diagram->text,
                "<path fill=\"" RED
                "\" transform=\"translate(%d %d)\" d=\"M0-52 10-38 26-45 28-28 45-26 38-10 "
                "52 0 38 10 45 26 28 28 26 45 10 38 0 52-10 38-26 45-28 28-45 26-38 10-52 0-38-10-45-26-28-28"
                "-26-45-10-38z\"/>\n",
                at.x, at.y);
}
