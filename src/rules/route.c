#include "rules/route.h"

#include "rules/history.h"

#include <string.h>

static void extend(Route *route, int level, Step step) {
    route->cells[route->length++] = cell_at(level, step.square);
    route->crossings |= step.crossings;
}

static size_t trace_knight(Route *out, const Geometry *geometry, Cell from, Square to) {
    Step path[4];
    for (int way = 0; way < 8; way++) {
        if (!knight_path(path, geometry, square_of(from), way / 2, way % 2 * 2 + 1) || path[3].square != to)
            continue;
        *out = (Route){0};
        for (int i = 0; i < 4; i++)
            extend(out, level_of(from), path[i]);
        return 1;
    }
    return 0;
}

static Route follow_line(const Geometry *geometry, Cell from, int direction, Square to) {
    Route route = {.cells = {from}, .length = 1};
    for (Step at = {(int16_t)square_of(from), (uint8_t)direction, 0}; at.square != to;) {
        at = geometry->step[at.square][at.direction];
        extend(&route, level_of(from), at);
    }
    return route;
}

// Keeps the routes in order of length. At a pole three directions make the same step, which counts once.
static size_t insert_route(Route *routes, size_t count, const Route *route) {
    for (size_t i = 0; i < count; i++)
        if (routes[i].length == route->length &&
            memcmp(routes[i].cells, route->cells, route->length * sizeof(Cell)) == 0)
            return count;
    size_t at = count;
    for (; at > 0 && routes[at - 1].length > route->length; at--)
        routes[at] = routes[at - 1];
    routes[at] = *route;
    return count + 1;
}

size_t trace_routes(Route out[MAX_ROUTES], const Rules *rules, Role role, Cell from, Square to,
                    Bitboard obstacles) {
    const Geometry *geometry = &rules->geometry;
    if (role == KNIGHT)
        return trace_knight(out, geometry, from, to);
    unsigned directions = geometry->directions[square_of(from)][to];
    directions &= role == ROOK ? STRAIGHT_DIRECTIONS : role == BISHOP ? DIAGONAL_DIRECTIONS : directions;
    size_t count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if ((directions >> direction & 1) &&
            !(geometry->between[square_of(from)][direction][to] & obstacles)) {
            Route route = follow_line(geometry, from, direction, to);
            count = insert_route(out, count, &route);
        }
    }
    return count > 1 && (role == PAWN || role == KING) ? 1 : count;
}

static size_t trace_open_routes(Route out[MAX_ROUTES], const Position *position, Cell from, Square to) {
    return trace_routes(out, position->rules, role_of(position->piece_on[from]), from, to,
                        occupied_on(position, level_of(from)));
}

bool find_attack(Route *out, const Position *position, Cell cell, Colour side) {
    bool found = false;
    for (Bitboard left = attackers_of(position, cell, side); left;) {
        Route routes[MAX_ROUTES];
        if (trace_open_routes(routes, position, cell_at(level_of(cell), pop_square(&left)),
                              square_of(cell)) &&
            (!found || routes[0].length < out->length)) {
            *out = routes[0];
            found = true;
        }
    }
    return found;
}

MessageId way_message(unsigned crossings) {
    static const MessageId WAYS[] = {NO_MESSAGE,    MSG_way_seam,       MSG_way_north, MSG_way_north_seam,
                                     MSG_way_south, MSG_way_south_seam, MSG_way_poles, MSG_way_poles_seam};
    return WAYS[crossings];
}

orrery_note note_on_route(orrery_reason reason, const Route *route) {
    return (orrery_note){.reason = reason, .cells = route->cells, .cell_count = route->length};
}

orrery_route public_route(const Route *route, Cell end) {
    return (orrery_route){
        .cells = route->cells,
        .length = route->length,
        .transfer = end == route->cells[route->length - 1] ? NO_CELL : end,
        .crossings = route->crossings,
        .way = route->crossings ? template_text(way_message(route->crossings)) : "",
    };
}

static size_t visit_routes(const Route *routes, size_t count, Cell end, orrery_route_visitor *visit,
                           void *context) {
    for (size_t i = 0; visit && i < count; i++) {
        orrery_route shown = public_route(&routes[i], end);
        visit(&shown, context);
    }
    return count;
}

size_t orrery_move_routes(const orrery_position *handle, Move move, orrery_route_visitor *visit,
                          void *context) {
    Position position;
    if (!position_listing(&position, handle, move))
        return 0;
    Route routes[MAX_ROUTES];
    size_t count = trace_open_routes(routes, &position, move_from(move), square_of(move_to(move)));
    visit_routes(routes, count, move_to(move), visit, context);
    if (move_kind(move) != CASTLING)
        return count;
    // The rook comes the way that the king goes to meet it, however far round that is.
    int direction = file_of(move_to(move)) > FILE_E ? WEST : EAST;
    Cell rook_to = castling_rook_to(move);
    routes[0] =
        follow_line(&position.rules->geometry, castling_rook_from(move), direction, square_of(rook_to));
    return count + visit_routes(routes, 1, rook_to, visit, context);
}

size_t orrery_check_routes(const orrery_position *handle, orrery_route_visitor *visit, void *context) {
    const Position *position = &handle->now;
    Cell king = position->king[position->turn];
    Route routes[MAX_PIECES * MAX_ROUTES];
    size_t count = 0;
    for (Bitboard left = attackers_of(position, king, !position->turn); left;) {
        Route own[MAX_ROUTES];
        size_t found =
            trace_open_routes(own, position, cell_at(level_of(king), pop_square(&left)), square_of(king));
        for (size_t i = 0; i < found; i++)
            count = insert_route(routes, count, &own[i]);
    }
    return visit_routes(routes, count, king, visit, context);
}

static Route walk_towards(const Geometry *geometry, Cell from, Square to) {
    Route route = {.cells = {from}, .length = 1};
    for (Square at = square_of(from); at != to; at = square_of(route.cells[route.length - 1])) {
        const Step *step = geometry->step[at];
        while (step->square == NO_SQUARE ||
               geometry->distance[step->square][to] >= geometry->distance[at][to])
            step++;
        extend(&route, level_of(from), *step);
    }
    return route;
}

static Route arrow_route(const Position *position, Cell from, Square to) {
    const Rules *rules = position->rules;
    Route routes[MAX_ROUTES];
    Role role = role_of(position->piece_on[from]);
    if (square_of(from) == to)
        return walk_towards(&rules->geometry, from, to);
    if (role >= KNIGHT && role <= QUEEN &&
        (trace_open_routes(routes, position, from, to) || trace_routes(routes, rules, role, from, to, 0)))
        return routes[0];
    Route leap;
    size_t count = trace_routes(routes, rules, QUEEN, from, to, 0);
    if (trace_knight(&leap, &rules->geometry, from, to) && (count == 0 || leap.length < routes[0].length))
        return leap;
    return count > 0 ? routes[0] : walk_towards(&rules->geometry, from, to);
}

size_t orrery_arrow_route(const orrery_position *handle, Cell from, Cell to, orrery_route_visitor *visit,
                          void *context) {
    const Position *position = &handle->now;
    if (!is_cell(position->rules, from) || !is_cell(position->rules, to) || from == to)
        return 0;
    Route route = arrow_route(position, from, square_of(to));
    return visit_routes(&route, 1, to, visit, context);
}
