#include "narration.h"

#include "command.h"

typedef struct {
    const orrery_position *position;
    Text *text;
    size_t routes_seen;
} Narration;

// A route that stays on the map is plain to see. One that leaves it is spelt out.
static void add_way(Text *text, const orrery_route *route) {
    if (!route->crossings)
        return;
    text_add(text, " %s", route->way);
    if (route->length <= 2)
        return;
    for (size_t step = 0; step < route->length; step++)
        text_add(text, "%s%s", step ? " " : " (", square_name(route->cells[step]).text);
    text_add(text, ")");
}

static void add_shortest_way(const orrery_route *route, void *context) {
    Narration *narration = context;
    if (narration->routes_seen++ == 0)
        add_way(narration->text, route);
}

static void add_castling_rook(const orrery_route *route, void *context) {
    Narration *narration = context;
    if (narration->routes_seen++ != 1)
        return;
    text_add(narration->text, ", castling with rook %s to %s",
             cell_name(narration->position, route->cells[0]).text,
             cell_name(narration->position, route->cells[route->length - 1]).text);
    add_way(narration->text, route);
}

void describe_move(Text *text, const orrery_position *position, orrery_move move) {
    orrery_move_info info = {.size = sizeof info};
    if (orrery_move_describe(&info, position, move) != ORRERY_OK)
        return;
    text_add(text, "%s %s to %s", piece_name(info.piece), cell_name(position, info.from).text,
             cell_name(position, info.landing).text);
    orrery_move_routes(position, move, add_shortest_way, &(Narration){position, text, 0});
    if (info.rook_from != ORRERY_NO_CELL)
        orrery_move_routes(position, move, add_castling_rook, &(Narration){position, text, 0});
    if (info.captured)
        text_add(text, ", taking a %s", piece_name(info.captured));
    if (info.captured && info.captured_on != info.landing)
        text_add(text, " on %s en passant", cell_name(position, info.captured_on).text);
    if (info.promotion)
        text_add(text, ", promoting to a %s", piece_name(info.promotion));
    if (info.to != info.landing)
        text_add(text, ", then %s to level %c", info.to < info.landing ? "up" : "down",
                 level_letter(info.to));
}

void narrate_last_move(const orrery_position *position) {
    orrery_position *before = NULL;
    must_succeed(orrery_position_copy(&before, position));
    orrery_move move = orrery_position_unmake(before);
    if (move != ORRERY_NO_MOVE) {
        orrery_colour mover = orrery_position_turn(before);
        Text text = {0};
        text_add(&text, "%d%s %s  %s: ", orrery_position_move_number(before),
                 mover == ORRERY_WHITE ? "." : "...", san_name(before, move).text, colour_name(mover));
        describe_move(&text, before, move);
        text_add(&text, ".");
        print_paragraph(&text, stdout);
    }
    orrery_position_free(before);
}

static void narrate_check_route(const orrery_route *route, void *context) {
    Narration *narration = context;
    const orrery_position *position = narration->position;
    const char *opening = orrery_position_standing(position) == ORRERY_CHECKMATE ? "Mate! The" : "Check! The";
    text_add(narration->text, "%s %s on %s attacks the king on %s",
             narration->routes_seen++ ? "Also, the" : opening,
             piece_name(orrery_position_piece(position, route->cells[0])),
             cell_name(position, route->cells[0]).text,
             cell_name(position, route->cells[route->length - 1]).text);
    add_way(narration->text, route);
    text_add(narration->text, ".");
    print_paragraph(narration->text, stdout);
}

void narrate_check(const orrery_position *position) {
    Text text = {0};
    orrery_check_routes(position, narrate_check_route, &(Narration){position, &text, 0});
}
