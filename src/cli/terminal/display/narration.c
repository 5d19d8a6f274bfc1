#include "narration.h"

#include "command.h"

// A route that stays on the map, or only steps over its edge, is plain to see.
static bool needs_spelling_out(const orrery_route *route) {
    return route->crossings && route->length > 2;
}

static void add_squares(Text *text, const orrery_route *route) {
    for (size_t step = 0; step < route->length; step++)
        text_add(text, "%s%s", step ? " " : "", square_name(route->cells[step]).text);
}

typedef struct {
    Text *text;
    int routes_to_skip;
} ChosenRoute;

static void add_chosen_route(const orrery_route *route, void *context) {
    ChosenRoute *chosen = context;
    if (chosen->routes_to_skip-- != 0 || !needs_spelling_out(route))
        return;
    text_add(chosen->text, " (");
    add_squares(chosen->text, route);
    text_add(chosen->text, ")");
}

void describe_move(Text *text, const orrery_position *position, orrery_move move) {
    orrery_move_info info = {.size = sizeof info};
    if (orrery_move_describe(&info, position, move) != ORRERY_OK)
        return;
    orrery_message *message = NULL;
    must_succeed(orrery_move_message(&message, position, move));
    text_add(text, "%s", orrery_message_text(message));
    orrery_message_free(message);
    // The shortest route comes first. In castling only the rook's, which comes second, can cross an edge.
    orrery_move_routes(position, move, add_chosen_route,
                       &(ChosenRoute){text, info.rook_from != ORRERY_NO_CELL});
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

static void print_check_route(const orrery_route *route, void *unused) {
    (void)unused;
    if (!needs_spelling_out(route))
        return;
    Text text = {0};
    text_add(&text, "Route %s: ", route->way);
    add_squares(&text, route);
    say("%s.", text.chars);
    text_free(&text);
}

void narrate_check(const orrery_position *position) {
    orrery_message *message = NULL;
    must_succeed(orrery_check_message(&message, position));
    if (message)
        say("%s", orrery_message_text(message));
    orrery_message_free(message);
    orrery_check_routes(position, print_check_route, NULL);
}
