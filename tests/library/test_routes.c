// The way that moves and checks take, against the steps of each board worked out afresh.
#include "random_positions.h"
#include "support.h"

typedef struct {
    const orrery_position *position;
    char text[1024];
} route_log;

static void log_route(const orrery_route *route, void *context) {
    route_log *log = context;
    const orrery_rules *rules = orrery_position_rules(log->position);
    bool transfers = route->transfer != ORRERY_NO_CELL;
    size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%s%s%s%s", used ? "; " : "",
             cell_names(rules, route->cells, route->length).text, transfers ? " > " : "",
             cell_names(rules, &route->transfer, transfers).text);
}

// Without a move, the routes are those of the check.
static void expect_routes(const char *game, const char *fen, const char *move, const char *expected) {
    orrery_position *position = new_position(game, fen);
    route_log log = {.position = position};
    if (move) {
        orrery_move_routes(position, read_move(position, move), log_route, &log);
    } else {
        orrery_check_routes(position, log_route, &log);
    }
    assert_string_equal(log.text, expected);
    orrery_position_free(position);
}

static void every_open_route_is_given_shortest_first(void **state) {
    (void)state;
    static const char lone_rook[] = "8/3R4/6k1/8/1K6/8/8/8 w";
    expect_routes("chess", lone_rook, "Rg7", "d7 e7 f7 g7");
    expect_routes("spherical", lone_rook, "Rg7", "d7 e7 f7 g7; d7 c7 b7 a7 h7 g7");
    expect_routes("spherical", lone_rook, "Rh6", "d7 d8 h8 h7 h6; d7 d6 d5 d4 d3 d2 d1 h1 h2 h3 h4 h5 h6");
    expect_routes("spherical", "8/1N1R4/6k1/8/1K6/8/8/8 w", "Ra7", "d7 e7 f7 g7 h7 a7");
    expect_routes("spherical", "8/8/4k3/8/p6P/8/8/3K4 b - h3", "axh3", "a4 h3");
    expect_routes("space", NULL, "e4/A", "Ce2 Ce3 Ce4 > Ae4");
}

static void castling_gives_the_kings_route_and_then_the_rooks(void **state) {
    (void)state;
    expect_routes("spherical", "8/8/8/1k6/8/8/8/R3K3 w Q", "O-O", "e1 f1 g1; a1 h1 g1 f1");
    expect_routes("spherical", "8/8/8/1k6/8/8/8/4K2R w K", "O-O-O", "e1 d1 c1; h1 a1 b1 c1 d1");
    expect_routes("space", "4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/8/8/8/4K2R w EH", "O-O/B",
                  "Ce1 Cf1 Cg1 > Bg1; Ch1 Cg1 Cf1 > Bf1");
}

static void one_rook_checks_by_two_routes(void **state) {
    (void)state;
    expect_routes("spherical", "8/6k1/8/8/2K2r2/8/3R4/8 w", NULL, "f4 e4 d4 c4; f4 g4 h4 a4 b4 c4");
    expect_routes("spherical", NULL, NULL, "");
}

// What the step crosses, or -1 if the cells are not neighbours.
static int step_crossing(unsigned open, orrery_cell from, orrery_cell to) {
    int files = abs(from % 8 - to % 8);
    int ranks = abs(from / 8 - to / 8);
    if (from == to || from / BOARD_CELLS != to / BOARD_CELLS || ranks > 1) {
        return -1;
    }
    if (files <= 1) {
        return 0;
    }
    if ((open & ORRERY_CROSSES_SEAM) && files == 7) {
        return ORRERY_CROSSES_SEAM;
    }
    if ((open & ORRERY_CROSSES_NORTH_POLE) && files == 4 && ranks == 0 && from / 8 % 7 == 0) {
        return from < 8 ? ORRERY_CROSSES_SOUTH_POLE : ORRERY_CROSSES_NORTH_POLE;
    }
    return -1;
}

static void check_steps(const orrery_position *position, const orrery_route *route, bool jumps) {
    unsigned open_edges = orrery_rules_crossings(orrery_position_rules(position));
    unsigned crossings = 0;
    assert_in_range(route->length, 2, 16);
    for (size_t i = 1; i < route->length; i++) {
        int crossing = step_crossing(open_edges, route->cells[i - 1], route->cells[i]);
        bool open = jumps || i + 1 == route->length || !orrery_position_piece(position, route->cells[i]);
        require(crossing >= 0 && open, "route %s in %s",
                cell_names(orrery_position_rules(position), route->cells, route->length).text,
                fen_text(position).text);
        crossings |= (unsigned)crossing;
    }
    assert_int_equal(route->crossings, crossings);
    assert_int_equal(route->way[0] != '\0', crossings != 0);
    assert_int_equal(strstr(route->way, "north") != NULL && strstr(route->way, "south") == NULL,
                     (crossings & ~(unsigned)ORRERY_CROSSES_SEAM) == ORRERY_CROSSES_NORTH_POLE);
}

static bool is_knight(char piece) {
    return piece == 'N' || piece == 'n';
}

typedef struct {
    const orrery_position *position;
    orrery_move_info move;
    size_t visited;
    size_t previous_length;
} route_check;

static void check_move_route(const orrery_route *route, void *context) {
    route_check *check = context;
    const orrery_move_info *move = &check->move;
    check_steps(check->position, route, is_knight(move->piece));
    if (check->visited++ == 1 && move->rook_from != ORRERY_NO_CELL) {
        assert_int_equal(route->cells[0], move->rook_from);
        assert_int_equal(route->cells[route->length - 1] % BOARD_CELLS, move->rook_to % BOARD_CELLS);
        return;
    }
    assert_int_equal(route->cells[0], move->from);
    assert_int_equal(route->cells[route->length - 1], move->landing);
    assert_int_equal(route->transfer, move->to == move->landing ? ORRERY_NO_CELL : move->to);
    assert_true(!is_knight(move->piece) || route->length == 4);
    assert_true(route->length >= check->previous_length);
    check->previous_length = route->length;
}

static void check_check_route(const orrery_route *route, void *context) {
    const orrery_position *position = context;
    char checker = orrery_position_piece(position, route->cells[0]);
    assert_int_equal(colour_of(checker), 1 - orrery_position_turn(position));
    assert_int_equal(route->cells[route->length - 1], orrery_position_check(position));
    check_steps(position, route, is_knight(checker));
}

static void check_all_routes(orrery_position *position) {
    move_list list = listed_moves(position);
    for (size_t i = 0; i < list.count; i++) {
        route_check check = {.position = position, .move = describe_move(position, list.moves[i])};
        size_t routes = orrery_move_routes(position, list.moves[i], check_move_route, &check);
        require(routes > 0, "%s has no route in %s", uci_text(position, list.moves[i]).text,
                fen_text(position).text);
        assert_int_equal(routes, check.visited);
    }
    assert_int_equal(orrery_check_routes(position, check_check_route, position) > 0,
                     orrery_position_check(position) != ORRERY_NO_CELL);
    assert_int_equal(orrery_move_routes(position, ORRERY_NO_MOVE, NULL, NULL), 0);
}

static void every_move_and_check_has_a_route_of_vacant_neighbours(void **state) {
    (void)state;
    for_each_random_position(5, 16, 30, check_all_routes);
}

static void only_the_sphere_has_edges_to_cross(void **state) {
    (void)state;
    static const struct {
        const char *game;
        unsigned crossings;
    } cases[] = {
        {"chess", 0},
        {"space", 0},
        {"spherical", ORRERY_CROSSES_SEAM | ORRERY_CROSSES_NORTH_POLE | ORRERY_CROSSES_SOUTH_POLE},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_rules *rules = new_rules(cases[i].game);
        assert_int_equal(orrery_rules_crossings(rules), cases[i].crossings);
        orrery_rules_free(rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_open_route_is_given_shortest_first),
        cmocka_unit_test(castling_gives_the_kings_route_and_then_the_rooks),
        cmocka_unit_test(one_rook_checks_by_two_routes),
        cmocka_unit_test(every_move_and_check_has_a_route_of_vacant_neighbours),
        cmocka_unit_test(only_the_sphere_has_edges_to_cross),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
