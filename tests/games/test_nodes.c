// Two nodes on one PostgreSQL. White plays through the first, and Black through the other.
#include "faults.h"

#define NODES_TEST(name) cmocka_unit_test_setup_teardown(name, set_up_both, tear_down)
#define TOTAL(figure) (protocol_figures(node.protocol).figure + protocol_figures(other_node.protocol).figure)
#define BOTH_PRESENT "{'type':'game','players':{'white':{'present':true},'black':{'present':true}}}"
#define LISTENERS " FROM pg_stat_activity WHERE usename = current_user AND query LIKE 'DO %LISTEN%'"
#define ADDRESS "192.0.2.1"

static int set_up_both(void **state) {
    set_up(state);
    open_node(&other_node);
    return 0;
}

static void pass(int64_t ms) {
    node.now += ms;
    other_node.now += ms;
}

static Pair begin_apart(const char *fields) {
    Pair pair = {enter(NULL), enter_at(&other_node, NULL), NULL};
    join(pair.black, create(pair.white, text("'colour':'white',%s", fields)));
    pair.id = pair.white->game;
    watch(pair.white);
    watch(pair.black);
    await_message(pair.white, BOTH_PRESENT);
    await_message(pair.black, BOTH_PRESENT);
    return pair;
}

// Both have heard of the moves before any time passes.
static void play_and_hear(Pair pair, const char *moves) {
    play(pair, moves);
    int ply = (int)number_at(game_of(pair.id), "ply");
    await_message(pair.white, "{'type':'game','ply':%d}", ply);
    await_message(pair.black, "{'type':'game','ply':%d}", ply);
}

// Time must pass, since updates of the lobby keep a pause between them.
static void await_challenges(const Client *follower, size_t count) {
    await((pass(10), json_array_size(json_object_get(latest(follower, "lobby"), "challenges")) == count));
}

// Neither node writes until both have decided, so one of them must have a conflict.
static void run_race(void) {
    uint64_t conflicts = TOTAL(conflicts);
    set_games_locked(true);
    await(site_sql("SELECT count(*) FROM pg_locks WHERE relation = 'games'::regclass AND NOT granted") == 2);
    set_games_locked(false);
    await(TOTAL(conflicts) > conflicts);
}

// Sends a request through each node at once. A success comes first among the replies.
static void race(const char *first, const char *second, const json_t *replies[2]) {
    Client *here = enter(NULL), *there = enter_at(&other_node, NULL);
    int refs[] = {post(here, first), post(there, second)};
    run_race();
    const json_t *from_here = reply_to(here, refs[0]);
    bool lost_here = json_object_get(from_here, "code");
    replies[lost_here] = from_here;
    replies[!lost_here] = reply_to(there, refs[1]);
}

static const char *request(const Client *client, const char *fields) {
    return text("'game':'%s','secret':'%s',%s", client->game, client->secret, fields);
}

static void both_nodes_show_one_game(void **state) {
    (void)state;
    Pair pair = begin_apart(BLITZ);
    play_and_hear(pair, "f3 e5");
    pass(3000);
    expect_ok(act(pair.white, "offer-draw"));
    await_message(pair.black, "{'type':'game','drawOffer':'white','clockMs':{'white':57000,'black':60000}}");
    play_and_hear(pair, "g4");
    expect(latest(pair.black, "game"), "{'from':2,'moves':['g2g4'],'clockMs':{'white':59000,'black':60000}}");
    play_and_hear(pair, "Qh4");
    expect(latest(pair.white, "game"), "{'from':3,'moves':['d8h4'],'ending':'checkmate'}");
    const char *path = text("games/%s.pgn", pair.id);
    assert_string_equal(get(path, 200), get_at(&other_node, path, 200));
    assert_int_equal(TOTAL(moves), 4);
}

static void both_nodes_show_one_lobby(void **state) {
    (void)state;
    Client *host = enter(NULL), *reader = enter(NULL), *guest = enter_at(&other_node, NULL);
    expect(ask(guest, "'type':'%s'", "lobby"), "{'challenges':[]}");
    const json_t *seat = create(host, CHESS ",'listed':true");
    await_challenges(guest, 1);
    expect(ask(reader, "'type':'%s'", "lobby"), "{'challenges':[{'game':'%s'}]}", host->game);
    join(guest, seat);
    await_challenges(reader, 0);
}

static void a_player_is_present_while_connected_to_any_node(void **state) {
    (void)state;
    Pair pair = begin_apart(CHESS);
    Client *second_tab = reconnect(&node, pair.black, pair.id);
    leave(second_tab);
    expect(game_of(pair.id), BOTH_PRESENT);
    leave(pair.black);
    await_message(pair.white, "{'type':'game','players':{'black':{'present':false}}}");
    reconnect(&other_node, pair.black, pair.id);
    await_message(pair.white, BOTH_PRESENT);
    close_node(&other_node);
    await_message(pair.white, "{'type':'game','players':{'black':{'present':false}}}");
}

static void the_players_of_a_silent_node_are_absent_until_it_is_back(void **state) {
    (void)state;
    Pair pair = begin_apart(CHESS);
    other_node.is_frozen = true;
    node.now += 6000;
    await_message(pair.white, "{'type':'game','players':{'black':{'present':false}}}");
    other_node.is_frozen = false;
    await_message(pair.white, BOTH_PRESENT);
}

static void the_globe_is_shared(void **state) {
    (void)state;
    Pair pair = begin_apart("'setup':{'variant':'spherical'}");
    post(pair.black, request(pair.black, "'type':'view','attitude':[0,0,0,1]"));
    post(pair.white, request(pair.white, "'type':'view','attitude':[0,0.6,0,0.8]"));
    await_message(pair.black, "{'type':'view','colour':'white','attitude':[0.0,0.6,0.0,0.8]}");
    play_and_hear(pair, "e4");
    assert_null(latest(pair.white, "view"));
    post(pair.black, request(pair.black, "'type':'view','attitude':[1,0,0,0]"));
    await_message(pair.white, "{'type':'view','colour':'black','attitude':[1.0,0.0,0.0,0.0]}");
}

static void two_raced_moves_give_one(void **state) {
    (void)state;
    Pair pair = begin_apart(CHESS);
    const json_t *replies[2];
    race(request(pair.white, "'type':'move','ply':0,'move':'e4'"),
         request(pair.white, "'type':'move','ply':0,'move':'d4'"), replies);
    expect_ok(replies[0]);
    expect_error(replies[1], "stale");
    const char *first = number_at(replies[0], "ref") < number_at(replies[1], "ref") ? "e2e4" : "d2d4";
    const char *twice = request(pair.black, "'type':'move','ply':1,'move':'c5'");
    race(twice, twice, replies);
    expect_ok(replies[0]);
    expect_ok(replies[1]);
    play(pair, "Nf3");
    expect(game_at(&other_node, pair.id), "{'moves':['%s','c7c5','g1f3']}", first);
    assert_int_equal(TOTAL(moves), 3);
}

static void two_raced_joins_seat_one(void **state) {
    (void)state;
    Client *host = enter(NULL), *guest = enter(NULL);
    create(host, CHESS ",'listed':true,'colour':'white'");
    const char *joining = text("'type':'join','game':'%s'", host->game);
    const json_t *replies[2];
    race(joining, joining, replies);
    expect_error(replies[1], "taken");
    guest->game = host->game;
    guest->secret = string_at(replies[0], "secret");
    expect(watch(guest), "{'colour':'black'}");
}

static void two_raced_creates_with_one_secret_give_one_seat(void **state) {
    (void)state;
    const char *creating = "'type':'create'," CHESS ",'secret':'" SECRET "'";
    const json_t *replies[2];
    race(creating, creating, replies);
    expect(replies[1], "{'type':'seated','game':'%s','colour':'%s'}", string_at(replies[0], "game"),
           string_at(replies[0], "colour"));
    assert_int_equal(site_sql("SELECT count(*) FROM games"), 1);
    assert_int_equal(TOTAL(games_created), 1);
}

static void raced_rematch_offers_give_one_game(void **state) {
    (void)state;
    static const char offer[] = "'type':'act','action':'offer-rematch'";
    Pair crossed = begin_apart(CHESS), accepted_twice = begin_apart(CHESS);
    act(crossed.white, "resign");
    act(accepted_twice.white, "resign");
    act(accepted_twice.white, "offer-rematch");
    const Client *const offerers[][2] = {{crossed.white, crossed.black},
                                         {accepted_twice.black, accepted_twice.black}};
    for (size_t i = 0; i < COUNT(offerers); i++) {
        const json_t *replies[2];
        race(request(offerers[i][0], offer), request(offerers[i][1], offer), replies);
        expect_ok(replies[0]);
        expect_ok(replies[1]);
        const char *next = string_at(game_of(offerers[i][0]->game), "next");
        await_message(offerers[i][1], "{'type':'game','next':'%s','rematch':null}", next);
        expect(game_at(&other_node, next), "{'status':'playing'}");
        assert_int_equal(site_sql("SELECT count(*) FROM games"), 3 + i);
    }
}

// A node decides on what it was sent before it hears any notice.
static void a_move_is_taken_by_a_node_that_has_not_heard_of_the_last(void **state) {
    (void)state;
    Pair pair = begin_apart(BLITZ);
    other_node.is_frozen = true;
    expect_ok(move(pair.white, 0, "e4"));
    other_node.is_frozen = false;
    expect_ok(move(pair.black, 1, "e5"));
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5']}");
}

static void moves_are_taken_back_across_nodes(void **state) {
    (void)state;
    Pair pair = begin_apart(CHESS);
    play_and_hear(pair, "e4 e5 Nf3");
    expect_ok(act(pair.white, "ask-takeback"));
    expect_ok(act(pair.black, "accept-takeback"));
    await_message(pair.white, "{'type':'game','ply':2,'from':2,'moves':[],'takeback':null}");

    // The other node sleeps through the next one, and wakes at the same ply of a different game.
    play_and_hear(pair, "d4");
    other_node.is_frozen = true;
    expect_ok(act(pair.white, "ask-takeback"));
    expect_ok(act(reconnect(&node, pair.black, pair.id), "accept-takeback"));
    play(pair, "f4");
    other_node.is_frozen = false;
    expect_error(move(pair.black, 3, "exd4"), "illegal");
    await_message(pair.black, "{'type':'game','ply':3,'from':2,'moves':['f2f4']}");
    expect_ok(move(pair.black, 3, "exf4"));
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5','f2f4','e5f4']}");
}

static void a_flag_falls_though_the_movers_node_is_silent(void **state) {
    (void)state;
    Pair pair = begin_apart(BLITZ);
    play_and_hear(pair, "e4 e5 Nf3");
    other_node.is_frozen = true;
    node.now += 60000 + GRACE_MS - 1;
    expect(game_of(pair.id), "{'status':'playing'}");
    node.now += 1;
    await_message(pair.white, "{'type':'game','ending':'timeout','winner':'white'}");
    other_node.is_frozen = false;
    expect_error(move(pair.black, 3, "Nc6"), "illegal");
    await_message(pair.black, "{'type':'game','ending':'timeout','ply':3}");
}

static void a_move_in_time_on_the_other_node_beats_the_flag(void **state) {
    (void)state;
    Pair pair = begin_apart(BLITZ);
    session_note_lag(pair.black->session, 200);
    play_and_hear(pair, "e4 e5 Nf3");
    pass(60199);
    int ref = post_move(pair.black, 3, "Nc6");
    other_node.is_frozen = true;
    pass(300);
    expect(game_of(pair.id), "{'status':'playing','ply':3}");
    other_node.is_frozen = false;
    expect_ok(reply_to(pair.black, ref));
    await_message(pair.white,
                  "{'type':'game','status':'playing','ply':4,'clockMs':{'white':62000,'black':2001}}");
}

static void a_node_that_is_behind_costs_the_next_player_nothing(void **state) {
    (void)state;
    Pair pair = begin_apart(BLITZ);
    play_and_hear(pair, "e4 e5 Nf3");
    other_node.is_frozen = true;
    node.now += 4000;
    await(site_sql("SELECT max(time) FROM nodes") == 4000);
    other_node.is_frozen = false;
    expect_ok(move(pair.black, 3, "Nc6"));
    await_message(pair.white, "{'type':'game','ply':4,'clockMs':{'white':62000}}");
    pass(1000);
    expect(game_of(pair.id), "{'clockMs':{'white':61000}}");
    expect(game_at(&other_node, pair.id), "{'clockMs':{'white':61000}}");
}

static void absence_is_counted_and_claimed_across_nodes(void **state) {
    (void)state;
    Pair pair = begin_apart(CHESS ",'clock':{'initialMs':900000}");
    play_and_hear(pair, "e4 e5 Nf3");
    pass(2 * ABSENCE_MS);
    expect_error(act(pair.white, "claim-win"), "illegal");
    leave(pair.black);
    await_message(pair.white, "{'type':'game','players':{'black':{'present':false}}}");
    pass(ABSENCE_MS - 1);
    expect_error(act(pair.white, "claim-win"), "illegal");

    // Coming back starts the count afresh, though the claimant's node has yet to hear of it.
    node.is_frozen = true;
    Client *back = reconnect(&other_node, pair.black, pair.id);
    await(site_sql("SELECT count(*) FROM presence WHERE black > (SELECT max(time) FROM nodes)") == 1);
    pass(1);
    node.is_frozen = false;
    expect_error(act(pair.white, "claim-win"), "illegal");
    await_message(pair.white, "{'type':'game','players':{'black':{'present':true}}}");
    leave(back);
    await_message(pair.white, "{'type':'game','players':{'black':{'present':false}}}");
    pass(ABSENCE_MS - 1);
    expect_error(act(pair.white, "claim-win"), "illegal");
    pass(1);
    expect_ok(act(pair.white, "claim-win"));
    expect(game_at(&other_node, pair.id), "{'ending':'abandonment','winner':'white'}");
}

static void the_open_games_of_an_address_are_counted_across_nodes(void **state) {
    (void)state;
    Client *here = enter(ADDRESS), *there = enter_at(&other_node, ADDRESS);
    create(here, CHESS);
    create(there, CHESS);
    create(here, CHESS);
    expect_error(ask(here, "'type':'create',%s", CHESS), "limit");
    expect_error(ask(there, "'type':'create',%s", CHESS), "limit");
    expect_ok(act(here, "abort"));
    create(there, CHESS);
    expect_error(ask(here, "'type':'create',%s", CHESS), "limit");
}

static void a_missed_notice_is_made_good(void **state) {
    (void)state;
    Pair pair = begin_apart(CHESS);
    ask(pair.black, "'type':'%s'", "lobby");
    await(site_sql("SELECT count(*)" LISTENERS) == 2);
    other_node.is_frozen = true;
    site_sql("SELECT pg_terminate_backend(pid, 60000)" LISTENERS);
    play(pair, "e4");
    Client *host = enter(NULL);
    create(host, CHESS ",'listed':true");
    other_node.is_frozen = false;
    await_message(pair.black, "{'type':'game','from':0,'moves':['e2e4']}");
    await_challenges(pair.black, 1);
    play_and_hear(pair, "e5 Nf3");
}

static void a_game_ends_once_though_both_nodes_sweep(void **state) {
    (void)state;
    Pair pair = begin_apart(DAYS);
    play_and_hear(pair, "e4 e5");
    pass(3 * DAY);
    run_race();
    await_message(pair.white, "{'type':'game','ending':'timeout','winner':'black'}");
    await_message(pair.black, "{'type':'game','ending':'timeout','winner':'black'}");
    assert_int_equal(count_logged(&node, "game-finished") + count_logged(&other_node, "game-finished"), 1);
    assert_int_equal(TOTAL(games_finished), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        NODES_TEST(both_nodes_show_one_game),
        NODES_TEST(both_nodes_show_one_lobby),
        NODES_TEST(a_player_is_present_while_connected_to_any_node),
        NODES_TEST(the_players_of_a_silent_node_are_absent_until_it_is_back),
        NODES_TEST(the_globe_is_shared),
        NODES_TEST(two_raced_moves_give_one),
        NODES_TEST(two_raced_joins_seat_one),
        NODES_TEST(two_raced_creates_with_one_secret_give_one_seat),
        NODES_TEST(raced_rematch_offers_give_one_game),
        NODES_TEST(a_move_is_taken_by_a_node_that_has_not_heard_of_the_last),
        NODES_TEST(moves_are_taken_back_across_nodes),
        NODES_TEST(a_flag_falls_though_the_movers_node_is_silent),
        NODES_TEST(a_move_in_time_on_the_other_node_beats_the_flag),
        NODES_TEST(a_node_that_is_behind_costs_the_next_player_nothing),
        NODES_TEST(absence_is_counted_and_claimed_across_nodes),
        NODES_TEST(the_open_games_of_an_address_are_counted_across_nodes),
        NODES_TEST(a_missed_notice_is_made_good),
        NODES_TEST(a_game_ends_once_though_both_nodes_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
