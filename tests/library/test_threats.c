// Pieces in danger, plain blunders and arrows, in worked cases and in random positions.
#include "placing.h"
#include "random_positions.h"

typedef struct {
    const orrery_position *position;
    orrery_threat_kind kind;
    short_text moves;
} Listing;

static void list_threat(const orrery_threat *threat, void *context) {
    Listing *listing = context;
    if (threat->kind == listing->kind)
        append_text(&listing->moves, " ", uci_text(listing->position, threat->move).text);
}

static void expect_threats(const char *game, const char *pieces, orrery_colour side, orrery_threat_kind kind,
                           const char *expected) {
    orrery_position *position = new_position(game, placed(game, pieces).text);
    Listing listing = {.position = position, .kind = kind};
    orrery_position_threats(position, side, list_threat, &listing);
    assert_string_equal(listing.moves.text, expected);
    orrery_position_free(position);
}

static void each_game_has_values_of_its_own(void **state) {
    (void)state;
    orrery_rules *sphere = new_rules("spherical");
    orrery_rules *chess = new_rules("chess");
    assert_int_equal(orrery_piece_value(sphere, 'b'), 570);
    assert_int_equal(orrery_piece_value(chess, 'B'), 300);
    assert_int_equal(orrery_piece_value(chess, 'k'), 0);
    assert_int_equal(orrery_piece_value(chess, '?'), 0);
    orrery_rules_free(sphere);
    orrery_rules_free(chess);
}

static void a_capture_wins_only_if_it_outlasts_the_recaptures(void **state) {
    (void)state;
    const orrery_threat_kind wins = ORRERY_THREAT_WINNING_CAPTURE;
    expect_threats("chess", "Kg1 Nd4 kg8 rd8; w", ORRERY_BLACK, wins, "d8d4");
    expect_threats("chess", "Kg1 Nd4 Pe3 kg8 rd8; w", ORRERY_BLACK, wins, "");
    expect_threats("chess", "Kg1 Nd4 Pe3 kg8 rd8; w", ORRERY_BLACK, ORRERY_THREAT_CAPTURE, "d8d4");
    expect_threats("chess", "Kg1 Rd4 Pe3 kg8 nc6; w", ORRERY_BLACK, wins, "c6d4");
    // Two attackers against one guard, and a guard that is pinned.
    expect_threats("chess", "Kg1 Nd4 Rd1 kg8 rd8 rd7; w", ORRERY_BLACK, wins, "d7d4");
    expect_threats("chess", "Ke1 Nd4 Pe3 kg8 rd8 re8; w", ORRERY_BLACK, wins, "d8d4 e8e3");
    // A pinned piece threatens nothing.
    expect_threats("chess", "Kg1 Nd4 Re1 ke8 ne6; w", ORRERY_BLACK, wins, "");
}

static void a_check_does_not_make_guarded_pieces_loose(void **state) {
    (void)state;
    const orrery_threat_kind wins = ORRERY_THREAT_WINNING_CAPTURE;
    expect_threats("chess", "Kg1 Nd4 Pe3 kh8 rd8 rg8; w", ORRERY_BLACK, wins, "");
    expect_threats("chess", "Kg1 Qd4 Pe3 kh7 nf3; w", ORRERY_BLACK, wins, "f3d4");
}

static void in_space_a_capturer_on_a_star_escapes_the_guard(void **state) {
    (void)state;
    const orrery_threat_kind wins = ORRERY_THREAT_WINNING_CAPTURE;
    const char *pieces = "KCe1 NBd4 PBe3 kAe8 rBd8; w";
    expect_threats("space", pieces, ORRERY_BLACK, wins, "Bd8Ad4 Bd8Cd4");
    expect_threats("space --stars -", pieces, ORRERY_BLACK, wins, "");
}

static void arrivals_say_whether_they_check(void **state) {
    (void)state;
    const char *pieces = "KCe1 kAa8 rBe8; w";
    expect_threats("space", pieces, ORRERY_BLACK, ORRERY_THREAT_CHECKING_ARRIVAL, "Be8Ce4 Be8Ce5");
    expect_threats("space", pieces, ORRERY_BLACK, ORRERY_THREAT_ARRIVAL, "Be8Ae4 Be8Ae5");
}

static void expect_refutation(const char *game, const char *fen, const char *move, const char *expected) {
    orrery_position *position = new_position(game, fen);
    orrery_move played = read_move(position, move);
    orrery_move reply = orrery_move_refutation(position, played);
    assert_int_equal(orrery_position_make(position, played), ORRERY_OK);
    assert_string_equal(reply == ORRERY_NO_MOVE ? "" : san_text(position, reply).text, expected);
    orrery_position_free(position);
}

static void a_move_that_loses_a_piece_or_allows_mate_is_refuted(void **state) {
    (void)state;
    expect_refutation("chess", placed("chess", "Kg1 Nf3 kg8 pe5; w").text, "Nd4", "exd4");
    expect_refutation("chess", placed("chess", "Kg1 Nd4 kg8 pe5; w").text, "Kh1", "exd4");
    expect_refutation("chess", "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq", "g4", "Qh4#");
    // Round the back: f8 g7 h6 a5 b4.
    expect_refutation("spherical", placed("spherical", "Kb1 Nc2 kd8 bf8 pe7; w").text, "Nb4", "Bxb4");
    expect_refutation("chess", placed("chess", "Kb1 Nc2 kd8 bf8 pe7; w").text, "Nb4", "");
    // Of two forked pieces, the queen should be saved.
    expect_refutation("chess", placed("chess", "Kh1 Qa4 Nc4 kg8 pb5 pa6 pc6; w").text, "Ne5", "bxa4");
}

static void trades_pawns_sacrifices_and_forced_losses_are_not_refuted(void **state) {
    (void)state;
    expect_refutation("chess", placed("chess", "Kg1 Nf3 kg8 nd4 pe5; w").text, "Nxd4", "");
    expect_refutation("chess", placed("chess", "Kg1 Pd2 kg8 pe5; w").text, "d4", "");
    // Taking the knight costs the queen, and taking the queen allows mate.
    expect_refutation("chess", placed("chess", "Kh1 Nd4 Pa4 Pc3 kg8 qb6 pe5; w").text, "a5", "");
    expect_refutation("chess", "r5k1/5ppp/8/8/8/8/4Q3/4R1K1 w", "Qe8+", "");
    // The king has to move, and the rook is lost whichever way it goes.
    expect_refutation("chess", placed("chess", "Ke1 Ra1 kg8 nc2; w").text, "Kf1", "");
}

static void expect_capture_or_arrival(const orrery_threat *threat, void *position) {
    orrery_move_info move = describe_move(position, threat->move);
    bool arrives = threat->kind >= ORRERY_THREAT_ARRIVAL;
    assert_int_equal(threat->cell, arrives ? move.to : move.captured_on);
    assert_true(arrives ? move.to != move.landing : move.captured != 0);
}

static void check_threats(orrery_position *position) {
    orrery_colour mover = orrery_position_turn(position);
    move_list list = listed_moves(position);
    size_t expected = 0;
    for (size_t i = 0; i < list.count; i++) {
        orrery_move_info move = describe_move(position, list.moves[i]);
        expected += (move.captured != 0) + (move.to != move.landing);
    }
    assert_int_equal(orrery_position_threats(position, mover, expect_capture_or_arrival, position), expected);
    orrery_position_threats(position, !mover, expect_capture_or_arrival, position);
    orrery_move reply = list.count ? orrery_move_refutation(position, list.moves[0]) : ORRERY_NO_MOVE;
    if (reply == ORRERY_NO_MOVE)
        return;
    assert_int_equal(orrery_position_make(position, list.moves[0]), ORRERY_OK);
    char captured = describe_move(position, reply).captured;
    assert_int_equal(orrery_position_make(position, reply), ORRERY_OK);
    assert_true(is_checkmate(position) || (captured && !strchr("Pp", captured)));
    orrery_position_unmake(position);
    orrery_position_unmake(position);
}

static void threats_and_refutations_are_moves_of_the_position(void **state) {
    (void)state;
    for_each_random_position(23, 3, 12, check_threats);
}

static void list_route(const orrery_route *route, void *context) {
    Listing *listing = context;
    const orrery_rules *rules = orrery_position_rules(listing->position);
    listing->moves = cell_names(rules, route->cells, route->length);
    if (route->transfer != ORRERY_NO_CELL)
        append_text(&listing->moves, " to ", cell_names(rules, &route->transfer, 1).text);
}

static void expect_arrow(const char *game, const char *from, const char *to, const char *expected) {
    orrery_position *position = new_position(game, NULL);
    Listing listing = {.position = position};
    assert_int_equal(orrery_arrow_route(position, cell_named(from), cell_named(to), list_route, &listing),
                     *expected != '\0');
    assert_string_equal(listing.moves.text, expected);
    orrery_position_free(position);
}

static void an_arrow_goes_the_way_of_its_piece(void **state) {
    (void)state;
    expect_arrow("spherical", "f1", "a4", "f1 g2 h3 a4");
    expect_arrow("spherical", "a1", "e3", "a1 e1 e2 e3");
    expect_arrow("chess", "g1", "f3", "g1 g2 g3 f3");
    expect_arrow("chess", "a3", "b6", "a3 a4 a5 b6");
    expect_arrow("space", "Ce2", "Be4", "Ce2 Ce3 Ce4 to Be4");
    expect_arrow("space", "Ce2", "Ae2", "Ce2 to Ae2");
    expect_arrow("chess", "e2", "e2", "");
    expect_arrow("chess", "e2", "Ce2", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_has_values_of_its_own),
        cmocka_unit_test(a_capture_wins_only_if_it_outlasts_the_recaptures),
        cmocka_unit_test(a_check_does_not_make_guarded_pieces_loose),
        cmocka_unit_test(in_space_a_capturer_on_a_star_escapes_the_guard),
        cmocka_unit_test(arrivals_say_whether_they_check),
        cmocka_unit_test(a_move_that_loses_a_piece_or_allows_mate_is_refuted),
        cmocka_unit_test(trades_pawns_sacrifices_and_forced_losses_are_not_refuted),
        cmocka_unit_test(threats_and_refutations_are_moves_of_the_position),
        cmocka_unit_test(an_arrow_goes_the_way_of_its_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
