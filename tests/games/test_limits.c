// What one client can make the server hold or do.
#include "support.h"

#include <orrery/orrery.h>

#define ADDRESS "192.0.2.1"

static json_t *try_to_create(Client *client) {
    return ask(client, "'type':'create',%s", CHESS);
}

static void open_games_are_counted_by_address(void **state) {
    (void)state;
    Client *client = enter(ADDRESS);
    create(client, CHESS);
    post(client, "'type':'create'," CHESS);
    post(client, "'type':'create'," CHESS);
    expect_error(try_to_create(enter(ADDRESS)), "limit");
    create(enter("192.0.2.2"), CHESS);
    restart_after(0);
    Client *again = enter(ADDRESS);
    expect_error(try_to_create(again), "limit");
    create(again, text(CHESS ",'secret':'%s'", client->secret));
    expect_ok(act(again, "abort"));
    create(again, CHESS);
    expect_error(try_to_create(again), "limit");
}

static void a_full_server_refuses_games_and_rematches(void **state) {
    (void)state;
    node.settings.games.open_games = 4;
    restart_after(0);
    Pair pair = begin(CHESS);
    act(pair.white, "resign");
    Client *spared = enter(NULL);
    for (int i = 0; i < 4; i++)
        create(spared, CHESS);
    expect_error(try_to_create(spared), "limit");
    expect_ok(act(pair.white, "offer-rematch"));
    expect_error(act(pair.black, "offer-rematch"), "limit");
}

static void a_connection_watches_only_so_many(void **state) {
    (void)state;
    Client *client = enter(NULL);
    for (int i = 0; i < 2; i++) {
        create(client, CHESS);
        expect(watch(client), "{'type':'watching'}");
        expect(watch(client), "{'type':'watching'}");
    }
    create(client, CHESS);
    expect_error(watch(client), "limit");
    await_games_in_memory(2);
}

static void only_so_many_requests_wait_for_a_commit(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    int last = 0;
    for (int i = 0; i <= 64; i++)
        last = post_move(pair.white, 0, "e4");
    expect_error(move(pair.white, 0, "e4"), "limit");
    expect_ok(move(pair.black, 1, "e5"));
    expect_ok(reply_to(pair.white, last));
}

static void offers_and_requests_run_out(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    play(pair, "e4");
    for (int i = 0; i < 10; i++) {
        expect_ok(act(pair.white, "offer-draw"));
        expect_ok(act(pair.white, "offer-draw"));
        expect_ok(act(pair.white, "ask-takeback"));
        expect_ok(act(pair.black, "decline-draw"));
        expect_ok(act(pair.black, "decline-takeback"));
    }
    expect_error(act(pair.white, "offer-draw"), "limit");
    expect_error(act(pair.white, "ask-takeback"), "limit");
    expect_ok(act(pair.black, "offer-draw"));
    expect_ok(act(pair.white, "offer-draw"));
    for (int i = 0; i < 20; i++) {
        expect_ok(act(pair.white, "offer-rematch"));
        expect_ok(act(pair.black, "decline-rematch"));
    }
    expect_error(act(pair.white, "offer-rematch"), "limit");
}

static void reading_is_rationed(void **state) {
    (void)state;
    Client *client = enter(ADDRESS);
    const char *ids = "'x'";
    for (int i = 1; i < 100; i++)
        ids = text("%s,'x'", ids);
    expect_error(ask(client, "'type':'games','games':[%s,'x']", ids), "limit");
    for (int i = 0; i < 10; i++)
        expect(ask(client, "'type':'games','games':[%s]", ids), "{'games':[]}");
    expect_error(ask(client, "'type':'games','games':[%s]", ids), "limit");
    node.now += 500;
    expect(ask(client, "'type':'games','games':[%s]", ids), "{'games':[]}");
    post(client, text("'type':'ping','padding':'%16384s'", ""));
    expect(latest(client, "error"), "{'code':'limit','message':'a request may have 16384 bytes'}");
}

static void the_lobby_has_the_newest_hundred_which_share_commits(void **state) {
    (void)state;
    Client *client = enter(NULL);
    create(client, CHESS ",'listed':true");
    int last = 0;
    for (int i = 0; i < 100; i++)
        last = post(client, "'type':'create','listed':true," CHESS);
    reply_to(client, last);
    assert_in_range(protocol_figures(node.protocol).commits, 2, 20);
    assert_int_equal(json_array_size(json_object_get(ask(client, "'type':'%s'", "lobby"), "challenges")),
                     100);
    assert_null(strstr(get("lobby", 200), client->game));
}

static void more_rulesets_than_are_shared_can_be_played(void **state) {
    (void)state;
    Pair pairs[40];
    for (int i = 0; i < 40; i++)
        pairs[i] = begin(text("'setup':{'variant':'space','stars':'%c%d'}", 'a' + i % 8, 3 + i / 8));
    for (int i = 0; i < 40; i++) {
        play(pairs[i], "e4/B e5/B");
        expect(game_of(pairs[i].id), "{'ply':2}");
    }
    play(pairs[5], "Nf3/A");
    expect_error(move(pairs[39].white, 2, "Nf3/A"), "illegal");
}

// The legal move that best puts off the end: a pawn's step when one is needed, and otherwise a quiet one.
static orrery_move dawdle(orrery_position *position, int ply, uint32_t *seed) {
    orrery_move moves[256], best = ORRERY_NO_MOVE;
    uint32_t best_worth = 0;
    for (size_t i = orrery_position_moves(moves, COUNT(moves), position); i-- > 0;) {
        orrery_move_info info = {.size = sizeof info};
        orrery_move_describe(&info, position, moves[i]);
        bool resets = info.captured || info.piece == 'P' || info.piece == 'p';
        *seed = *seed * 1664525 + 1013904223;
        uint32_t worth = 1 + (*seed >> 24) + (resets == (ply % 45 == 0) ? 256 : 0);
        orrery_position_make(position, moves[i]);
        if (worth > best_worth && orrery_position_standing(position) == ORRERY_ONGOING) {
            best = moves[i];
            best_worth = worth;
        }
        orrery_position_unmake(position);
    }
    return best;
}

static void the_longest_game_ends_in_a_draw(void **state) {
    (void)state;
    orrery_rules *rules;
    orrery_position *position;
    orrery_rules_new(&rules,
                     &(orrery_rules_options){.size = sizeof(orrery_rules_options), .variant = "chess"}, NULL);
    orrery_position_new(&position, rules, NULL, NULL);
    Pair pair = begin(BLITZ);
    uint32_t seed = 1;
    for (int ply = 0; ply < 1200; ply++) {
        orrery_move next = dawdle(position, ply, &seed);
        char uci[8];
        orrery_move_uci(uci, sizeof uci, rules, next);
        orrery_position_make(position, next);
        expect_ok(move(ply % 2 ? pair.black : pair.white, ply, uci));
    }
    expect(latest(pair.white, "game"), "{'ending':'too-long','result':'1/2-1/2'}");
    restart_after(0);
    assert_int_equal(json_array_size(json_object_get(game_of(pair.id), "moves")), 1200);
    assert_non_null(strstr(get(text("games/%s.pgn", pair.id), 200), "600..."));
    orrery_position_free(position);
    orrery_rules_free(rules);
}

static void an_address_makes_only_so_many_games_an_hour(void **state) {
    (void)state;
    for (int i = 0; i < 10 * node.settings.games.open_games_per_client; i++) {
        Client *client = enter(ADDRESS);
        create(client, CHESS);
        expect_ok(act(client, "abort"));
    }
    expect_error(try_to_create(enter(ADDRESS)), "limit");
    create(enter("192.0.2.2"), CHESS);
    node.now += DAY / 24;
    Client *later = enter(ADDRESS);
    create(later, CHESS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(open_games_are_counted_by_address),
        GAMES_TEST(a_full_server_refuses_games_and_rematches),
        GAMES_TEST(a_connection_watches_only_so_many),
        GAMES_TEST(only_so_many_requests_wait_for_a_commit),
        GAMES_TEST(offers_and_requests_run_out),
        GAMES_TEST(reading_is_rationed),
        GAMES_TEST(the_lobby_has_the_newest_hundred_which_share_commits),
        GAMES_TEST(more_rulesets_than_are_shared_can_be_played),
        GAMES_TEST(the_longest_game_ends_in_a_draw),
        GAMES_TEST(an_address_makes_only_so_many_games_an_hour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
