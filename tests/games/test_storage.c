// The store: what is in it when, and what happens when it is full or damaged.
#include "faults.h"

static void nobody_is_told_before_the_commit(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    Client *newcomer = enter(NULL);
    json_array_clear(pair.white->inbox);
    set_games_locked(true);
    post_move(pair.white, 0, "e4");
    post(pair.white, "'type':'create','listed':true," CHESS);
    int ref = post(newcomer, text("'type':'watch','game':'%s'", pair.id));
    post(newcomer, text("'type':'games','games':['%s']", pair.id));
    expect(ask(newcomer, "'type':'%s'", "lobby"), "{'challenges':[]}");
    run_for(50);
    expect(newcomer->inbox, "[{'type':'lobby'}]");
    expect(pair.white->inbox, "[]");
    leave(pair.black);
    expect(pair.white->inbox, "[{'type':'game','ply':0}]");
    set_games_locked(false);
    reply_to(newcomer, ref);
    expect(latest(newcomer, "game"), "{'from':0,'moves':['e2e4']}");
}

static void closing_saves_what_is_pending(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    post_move(pair.white, 0, "e4");
    post_move(pair.black, 1, "e5");
    post_move(pair.white, 2, "Nf3");
    restart_after(0);
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5','g1f3']}");
}

static bool move_and_think(Pair pair) {
    play(pair, "e4 e5");
    node.now += 20000;
    // A commit that is under way has the earlier time, which only a shared store's can be.
    uint64_t commits = protocol_figures(node.protocol).commits + on_postgres();
    await(protocol_figures(node.protocol).commits > commits);
    return true;
}

static void a_killed_server_keeps_its_moves_and_the_time_spent(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    crash_after(move_and_think, pair);
    node.now += DAY;
    open_node(&node);
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5'],'clockMs':{'white':40000,'black':60000}}");
}

static void a_full_store_refuses_changes_and_stops_the_clocks(void **state) {
    (void)state;
    Pair pair = begin(BLITZ), finished = begin(CHESS);
    play(pair, "e4 e5");
    act(finished.white, "resign");
    act(finished.white, "offer-rematch");
    Client *client = enter("192.0.2.1");
    json_array_clear(pair.black->inbox);
    set_store_full(true);
    const json_t *replies[] = {move(pair.white, 2, "Nf3"), act(pair.white, "resign"),
                               act(finished.black, "offer-rematch")};
    for (int i = 0; i < 4; i++)
        ask(client, "'type':'create',%s", CHESS);
    node.now += DAY;
    run_for(150);
    GamesFigures figures = protocol_figures(node.protocol);
    set_store_full(false);

    for (size_t i = 0; i < COUNT(replies); i++)
        expect_error(replies[i], "storage");
    expect(client->inbox, "[{'code':'storage'},{'code':'storage'},{'code':'storage'},{'code':'storage'}]");
    expect(pair.black->inbox, "[]");
    assert_true(figures.storage_failing && figures.failed_commits >= 7 && figures.games_created == 2);
    expect(game_of(finished.id), "{'next':null}");
    await(latest(pair.black, "game"));
    assert_false(protocol_figures(node.protocol).storage_failing);
    expect(latest(pair.black, "game"), "{'ply':2,'status':'playing','clockMs':{'white':60000}}");
    play(pair, "d4");
    restart_after(0);
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5','d2d4']}");
}

static void a_flag_that_cannot_be_saved_is_not_told(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    play(pair, "e4 e5");
    node.now += 60000;
    set_store_full(true);
    const json_t *reply = move(pair.white, 2, "Nf3");
    set_store_full(false);
    expect_error(reply, "storage");
    expect(game_of(pair.id), "{'status':'playing'}");
    await((node.now += 1000, protocol_figures(node.protocol).games_finished == 1));
    expect(latest(pair.black, "game"), "{'ending':'timeout'}");
}

static void a_damaged_row_is_reported_once_and_harms_no_other_game(void **state) {
    (void)state;
    Pair bad_moves = begin(DAYS ",'name':'moves'"), bad_column = begin(DAYS ",'name':'column'"),
         sound = begin(DAYS);
    Client *bad_host = enter(NULL), *host = enter(NULL);
    play(bad_moves, "e4 e5");
    play(sound, "e4 e5");
    create(bad_host, CHESS ",'listed':true,'colour':'white','name':'column'");
    create(host, CHESS ",'listed':true");
    close_node(&node);
    run_sql("UPDATE games SET moves = 'e2e4/0 e2e4/0 ' WHERE white_name = 'moves';"
            "UPDATE games SET turn = 7 WHERE white_name = 'column'");
    // More than one read of the sweep holds, and all due before the others.
    run_sql("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 300)"
            " INSERT INTO games (id, created, variant, status, due)"
            " SELECT 'damaged' || (10000 + n), 0, 'chess', 2, n FROM numbers");
    open_node(&node);
    bad_moves = come_back(bad_moves);
    sound = come_back(sound);
    for (int i = 0; i < 2; i++) {
        expect_error(move(bad_moves.white, 2, "Nf3"), "storage");
        get(text("games/%s.pgn", bad_moves.id), 503);
        get(text("games/%s", bad_column.id), 503);
    }
    expect(ask(sound.white, "'type':'lobby','follow':%s", "false"), "{'challenges':[{'game':'%s'}]}",
           host->game);
    expect(ask(sound.white, "'type':'games','games':['%s','%s']", bad_column.id, sound.id),
           "{'games':[{'game':'%s'}]}", sound.id);
    play(sound, "Nf3");

    // The sweep meets the damaged games again and again, and still ends the others.
    node.now += 3 * DAY;
    await_message(sound.white, "{'type':'game','ending':'timeout'}");
    await(count_logged(&node, text("game-finished game=%s", host->game)));
    run_for(500);
    expect(game_of(host->game), "{'ending':'expired'}");
    const char *const damaged[] = {bad_moves.id, bad_column.id, bad_host->game};
    for (size_t i = 0; i < COUNT(damaged); i++)
        assert_int_equal(count_logged(&node, text("game-unreadable game=%s", damaged[i])), 1);
    assert_false(protocol_figures(node.protocol).storage_failing);
}

static void only_the_newest_unplayed_games_are_kept(void **state) {
    (void)state;
    Pair played = begin(CHESS), lapsed = begin(CHESS);
    act(played.white, "resign");
    play(lapsed, "e4 e5");
    node.now += 180 * DAY;
    expect_error(act(lapsed.white, "resign"), "illegal");
    Client *client = enter(NULL);
    create(client, CHESS);
    act(client, "abort");
    close_node(&node);
    run_sql("UPDATE games SET created = 0; CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (n) AS"
            " (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 9999)"
            " SELECT games.*, n FROM games, numbers WHERE ending = 'aborted';"
            "UPDATE copies SET id = 'copy' || (10000000 + n), created = n;"
            "ALTER TABLE copies DROP COLUMN n; INSERT INTO games SELECT * FROM copies");
    open_node(&node);
    expect(game_of(client->game), "{'ending':'aborted'}");
    Client *last = enter(NULL);
    create(last, CHESS);
    act(last, "abort");
    get(text("games/%s", client->game), 404);
    expect(game_of("copy10000001"), "{'ending':'aborted'}");
    expect(game_of(last->game), "{'ending':'aborted'}");
    expect(game_of(played.id), "{'ending':'resignation'}");
    expect(game_of(lapsed.id), "{'ending':'expired'}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(nobody_is_told_before_the_commit),
        GAMES_TEST(closing_saves_what_is_pending),
        GAMES_TEST(a_killed_server_keeps_its_moves_and_the_time_spent),
        GAMES_TEST(a_full_store_refuses_changes_and_stops_the_clocks),
        GAMES_TEST(a_flag_that_cannot_be_saved_is_not_told),
        GAMES_TEST(a_damaged_row_is_reported_once_and_harms_no_other_game),
        GAMES_TEST(only_the_newest_unplayed_games_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
