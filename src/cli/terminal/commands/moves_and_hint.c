// The `moves` and `hint` commands.
#include "commands.h"

#include "command.h"
#include "support/interrupt.h"
#include "terminal/display/narration.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    orrery_move *moves;
    size_t count;
} Moves;

static int cell_count(const orrery_position *position) {
    return orrery_rules_levels(orrery_position_rules(position)) * SQUARES;
}

static void add_moves_from(Moves *list, const orrery_position *position, orrery_cell cell) {
    size_t added = orrery_position_moves_from(NULL, 0, position, cell);
    if (added == 0)
        return;
    list->moves = allocated(realloc(list->moves, (list->count + added) * sizeof *list->moves));
    list->count += orrery_position_moves_from(list->moves + list->count, added, position, cell);
}

static orrery_cell destination(const orrery_position *position, orrery_move move) {
    orrery_move_info info = {.size = sizeof info};
    return orrery_move_describe(&info, position, move) == ORRERY_OK ? info.to : ORRERY_NO_CELL;
}

static void list_all_moves(const orrery_position *position) {
    for (orrery_cell cell = 0; cell < cell_count(position); cell++) {
        Moves list = {0};
        add_moves_from(&list, position, cell);
        // Only the side to move has moves with a SAN.
        if (list.count > 0 && *san_name(position, list.moves[0]).text) {
            Text text = {0};
            text_add(&text, "%-6s %s:", piece_name(orrery_position_piece(position, cell)),
                     cell_name(position, cell).text);
            for (size_t index = 0; index < list.count; index++)
                text_add(&text, " %s", san_name(position, list.moves[index]).text);
            print_paragraph(&text, stdout);
        }
        free(list.moves);
    }
}

static void note_shortest_way(const orrery_route *route, void *way) {
    if (!((Text *)way)->chars)
        text_add(way, "%s", route->way);
}

// One line for each way of getting there: the moves that stay on the map, those over a pole, and so on.
static void list_by_way(const orrery_position *position, Moves list) {
    Text *ways = allocated(calloc(list.count, sizeof *ways));
    for (size_t index = 0; index < list.count; index++)
        orrery_move_routes(position, list.moves[index], note_shortest_way, &ways[index]);
    for (size_t first = 0; first < list.count; first++) {
        if (!ways[first].chars)
            continue;
        Text way = ways[first];
        Text line = {0};
        text_add(&line, "Moves%s%s:", way.length ? " " : "", way.chars);
        for (size_t index = first; index < list.count; index++) {
            if (!ways[index].chars || strcmp(ways[index].chars, way.chars) != 0)
                continue;
            Name name = san_name(position, list.moves[index]);
            if (!*name.text)
                name = uci_name(position, list.moves[index]);
            text_add(&line, " %s", name.text);
            if (index > first)
                text_free(&ways[index]);
        }
        print_paragraph(&line, stdout);
        text_free(&way);
    }
    free(ways);
}

static void show_targets(const PlaySession *session, Moves list) {
    const orrery_position *position = session_position(session);
    orrery_cell *targets = allocated(calloc(list.count, sizeof *targets));
    for (size_t index = 0; index < list.count; index++)
        targets[index] = destination(position, list.moves[index]);
    draw_board(&session->view, position, targets, list.count);
    free(targets);
    list_by_way(position, list);
}

void show_moves(PlaySession *session, const char *square) {
    const orrery_position *position = session_position(session);
    if (!*square) {
        list_all_moves(position);
        return;
    }
    // In Space, a square without its level means that square on every level.
    Moves list = {0};
    bool exists = false;
    char piece = 0;
    for (orrery_cell cell = 0; cell < cell_count(position); cell++) {
        if (strcasecmp(square, cell_name(position, cell).text) != 0 &&
            strcasecmp(square, square_name(cell).text) != 0)
            continue;
        exists = true;
        if (orrery_position_piece(position, cell))
            piece = orrery_position_piece(position, cell);
        add_moves_from(&list, position, cell);
    }
    if (!exists)
        refuse("That is not a square. Try: moves %s",
               cell_name(position, cell_count(position) - SQUARES + 1).text);
    else if (!piece)
        refuse("There is no piece on %s.", square);
    else if (list.count == 0)
        say("The %s on %s has no legal move.", piece_name(piece), square);
    else
        show_targets(session, list);
    free(list.moves);
}

void show_hint(PlaySession *session, const char *unused) {
    (void)unused;
    const orrery_position *position = session_position(session);
    SearchResult best = search_at_full_strength(&session->computer, position);
    if (interrupted())
        return;
    Text text = {0};
    text_add(&text, "Try %s: ", san_name(position, best.move).text);
    describe_move(&text, position, best.move);
    text_add(&text, ".");
    if (best.mate > 0)
        text_add(&text, " It mates in %d.", best.mate);
    print_paragraph(&text, stdout);
}
