// Clocks, lag, absence, expiry and outages.
#include "support.h"

static void expect_clocks(Pair pair, long long white, long long black) {
    expect(game_of(pair.id), "{'clockMs':{'white':%lld,'black':%lld}}", white, black);
}

static void await_ending(const char *id, const char *ending) {
    await(!json_is_null(json_object_get(game_of(id), "ending")));
    expect(game_of(id), "{'status':'over','ending':'%s','ticking':null,'deadline':null}", ending);
}

static void clocks_start_once_both_have_moved(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    node.now += 9000;
    play(pair, "e4");
    expect(latest(pair.black, "game"), "{'ticking':null,'deadline':null}");
    node.now += 9000;
    play(pair, "e5");
    node.now += 5000;
    const json_t *game = game_of(pair.id);
    expect(game, "{'ticking':'white','clockMs':{'white':55000,'black':60000}}");
    assert_int_equal(number_at(game, "deadline") - number_at(game, "now"), 55000);
    play(pair, "Nf3");
    expect_clocks(pair, 57000, 60000);
}

static void the_wait_for_the_disk_is_charged_to_nobody(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    play(pair, "e4 e5");
    int ref = post_move(pair.white, 2, "Nf3");
    node.now += 700;
    reply_to(pair.white, ref);
    expect_clocks(pair, 62000, 60000);
}

static void lag_is_credited_once_a_move_and_within_the_allowance(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    session_note_lag(pair.white->session, 200);
    session_note_lag(pair.black->session, 30000);
    play(pair, "e4 e5");
    node.now += 1000;
    act(pair.white, "offer-draw");
    node.now += 1000;
    act(pair.black, "decline-draw");
    node.now += 1000;
    play(pair, "Nf3");
    node.now += 3000;
    play(pair, "Nc6");
    expect_clocks(pair, 59200, 59000 + LAG_ALLOWANCE_MS);
    node.now += 50;
    play(pair, "Bc4");
    expect_clocks(pair, 61200, 59000 + LAG_ALLOWANCE_MS);
}

static void a_move_in_flight_beats_the_flag_and_a_late_one_does_not(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    session_note_lag(pair.white->session, 200);
    play(pair, "e4 e5");
    node.now += 60199;
    expect_ok(act(pair.black, "offer-draw"));
    play(pair, "Nf3");
    node.now += 60000;
    expect_error(move(pair.black, 3, "Nc6"), "illegal");
    expect(latest(pair.black, "game"),
           "{'ending':'timeout','winner':'white','clockMs':{'white':2001,'black':0}}");
}

static void a_flag_falls_with_nobody_there_even_after_a_restart(void **state) {
    (void)state;
    Pair pair = begin(CHESS ",'clock':{'initialMs':100}");
    play(pair, "e4 e5");
    restart_after(DAY);
    node.now += 99;
    run_for(150);
    expect(game_of(pair.id), "{'status':'playing'}");
    node.now += 1 + (on_postgres() ? GRACE_MS : 0);
    await_ending(pair.id, "timeout");
    await_games_in_memory(0);
    assert_non_null(strstr(get(text("games/%s.pgn", pair.id), 200), "[Result \"0-1\"]"));
}

static void an_outage_is_charged_to_nobody(void **state) {
    (void)state;
    Pair live = begin(BLITZ), slow = begin(DAYS);
    play(live, "e4 e5");
    node.now += 4000;
    play(live, "Nf3");
    node.now += 7000;
    act(live.white, "offer-draw");
    restart_after(10 * DAY);
    expect_clocks(live, 58000, 53000);
    expect_clocks(slow, 3 * DAY - 11000, 3 * DAY);
    const json_t *game = game_of(live.id);
    expect(game, "{'drawOffer':'white'}");
    const json_t *black = json_object_get(json_object_get(game, "players"), "black");
    assert_int_equal(number_at(black, "claimableAt") - number_at(game, "now"), ABSENCE_MS);
    live = come_back(live);
    act(live.white, "ask-takeback");
    act(live.black, "accept-takeback");
    expect_clocks(live, 60000, 60000);
}

static void each_move_of_a_correspondence_game_has_its_days(void **state) {
    (void)state;
    Client *host = enter(NULL), *guest = enter(NULL);
    const json_t *seat = create(host, DAYS ",'colour':'white'");
    node.now += EXPIRY_MS - 1;
    expect(game_of(host->game), "{'ticking':null}");
    join(guest, seat);
    Pair pair = {host, guest, host->game};
    node.now += 2 * DAY;
    expect_clocks(pair, DAY, 3 * DAY);
    play(pair, "e4");
    expect_clocks(pair, 3 * DAY, 3 * DAY);
    play(pair, "e5 Nf3");
    await_games_in_memory(0);
    node.now += 3 * DAY;
    expect(game_of(pair.id), "{'status':'over','ending':'timeout','winner':'white'}");
}

static void a_correspondence_game_without_both_first_moves_is_aborted(void **state) {
    (void)state;
    Pair unseen = begin(DAYS), unanswered = begin(DAYS);
    play(unanswered, "e4");
    node.now += 3 * DAY;
    await(protocol_figures(node.protocol).games_finished == 2);
    expect(latest(unseen.black, "game"), "{'ending':'aborted','result':'*','winner':null}");
    expect(latest(unanswered.white, "game"), "{'ending':'aborted','result':'*','winner':null}");
}

static void an_absent_opponent_can_be_claimed_against(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"k7/8/8/8/8/8/8/K6R w", "claim-win", "1-0"},
        {"k7/8/8/8/8/8/8/K6R w", "claim-absent-draw", "1/2-1/2"},
        {"k6r/8/8/8/8/8/8/K7 w", "claim-win", "1/2-1/2"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Pair pair =
            begin(text("'setup':{'variant':'chess','fen':'%s'},'clock':{'initialMs':900000}", CASES[i][0]));
        play(pair, "Kb1 Kb8 Ka1");
        node.now += ABSENCE_MS;
        expect_error(act(pair.white, CASES[i][1]), "illegal");
        leave(pair.black);
        node.now += ABSENCE_MS - 1;
        expect_error(act(pair.white, CASES[i][1]), "illegal");
        node.now += 1;
        expect_ok(act(pair.white, CASES[i][1]));
        expect(latest(pair.white, "game"), "{'ending':'abandonment','result':'%s'}", CASES[i][2]);
    }
}

static void absence_counts_only_on_the_absent_players_turn(void **state) {
    (void)state;
    Pair pair = begin(CHESS ",'clock':{'initialMs':900000}");
    play(pair, "e4 e5");
    leave(pair.black);
    node.now += 2 * ABSENCE_MS;
    expect(game_of(pair.id), "{'players':{'black':{'present':false,'claimableAt':null}}}");
    expect_error(act(pair.white, "claim-win"), "illegal");
    play(pair, "Nf3");
    node.now += ABSENCE_MS - 1;
    expect_ok(act(pair.white, "offer-draw"));
    expect_error(act(pair.white, "claim-win"), "illegal");
    node.now += 1;
    expect_ok(act(pair.white, "claim-win"));
}

static void absence_counts_only_while_a_live_clock_runs(void **state) {
    (void)state;
    Pair slow = begin(DAYS), unbegun = begin(BLITZ);
    play(slow, "e4 e5");
    leave(slow.black);
    leave(unbegun.black);
    node.now += ABSENCE_MS;
    expect_error(act(slow.white, "claim-win"), "illegal");
    expect_error(act(unbegun.white, "claim-win"), "illegal");
}

static void games_that_never_begin_expire_and_so_do_forgotten_ones(void **state) {
    (void)state;
    Client *host = enter(NULL);
    create(host, BLITZ ",'listed':true");
    Pair unbegun = begin(BLITZ), begun = begin(CHESS);
    play(unbegun, "e4");
    play(begun, "e4 e5");
    node.now += EXPIRY_MS - 1;
    act(unbegun.white, "offer-draw");
    run_for(150);
    assert_int_equal(protocol_figures(node.protocol).games_finished, 0);
    node.now += 1;
    await_ending(host->game, "expired");
    await_ending(unbegun.id, "expired");
    expect(latest(unbegun.black, "game"), "{'ending':'expired','result':'*'}");
    assert_null(strstr(get("lobby", 200), host->game));
    expect(game_of(begun.id), "{'status':'playing'}");
    node.now += 180 * DAY;
    await_ending(begun.id, "expired");
}

// Each route is the first to ask for its game, and does so before any timer has run.
static void no_route_reports_an_overdue_game_as_open(void **state) {
    (void)state;
    static const char *const CASES[][3] = {{BLITZ, "e4 e5", "timeout"},
                                           {DAYS, "e4 e5", "timeout"},
                                           {DAYS, "", "aborted"},
                                           {CHESS, "e4", "expired"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        for (int route = 0; route < 5; route++) {
            Pair pair = begin(CASES[i][0]);
            play(pair, CASES[i][1]);
            leave(pair.white);
            leave(pair.black);
            Client *client = enter(NULL);
            client->game = pair.id;
            client->secret = pair.black->secret;
            const char *over = text("{'type':'game','status':'over','ending':'%s'}", CASES[i][2]);
            node.now += 3 * DAY;
            if (route == 0)
                expect(game_of(pair.id), "%s", over);
            if (route == 1)
                assert_null(strstr(get(text("games/%s.pgn", pair.id), 200), "unterminated"));
            if (route == 2)
                expect(ask(client, "'type':'games','games':['%s']", pair.id), "{'games':[%s]}", over);
            if (route == 3)
                expect((watch(client), client->inbox), "[{'type':'watching'},%s]", over);
            if (route == 4)
                expect_error(act(client, "resign"), "illegal");
        }
    }
}

static void an_overdue_challenge_is_neither_listed_nor_joined(void **state) {
    (void)state;
    Client *host = enter(NULL), *guest = enter(NULL);
    create(host, CHESS ",'listed':true");
    node.now += EXPIRY_MS - 1;
    assert_non_null(strstr(get("lobby", 200), host->game));
    node.now += 1;
    assert_null(strstr(get("lobby", 200), host->game));
    create(host, CHESS ",'listed':true");
    node.now += EXPIRY_MS;
    expect(ask(guest, "'type':'%s'", "lobby"), "{'challenges':[]}");
    create(host, CHESS ",'listed':true");
    node.now += EXPIRY_MS;
    expect_error(ask(guest, "'type':'join','game':'%s'", host->game), "taken");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(clocks_start_once_both_have_moved),
        GAMES_TEST(the_wait_for_the_disk_is_charged_to_nobody),
        GAMES_TEST(lag_is_credited_once_a_move_and_within_the_allowance),
        GAMES_TEST(a_move_in_flight_beats_the_flag_and_a_late_one_does_not),
        GAMES_TEST(a_flag_falls_with_nobody_there_even_after_a_restart),
        GAMES_TEST(an_outage_is_charged_to_nobody),
        GAMES_TEST(each_move_of_a_correspondence_game_has_its_days),
        GAMES_TEST(a_correspondence_game_without_both_first_moves_is_aborted),
        GAMES_TEST(absence_counts_only_on_the_absent_players_turn),
        GAMES_TEST(an_absent_opponent_can_be_claimed_against),
        GAMES_TEST(absence_counts_only_while_a_live_clock_runs),
        GAMES_TEST(games_that_never_begin_expire_and_so_do_forgotten_ones),
        GAMES_TEST(no_route_reports_an_overdue_game_as_open),
        GAMES_TEST(an_overdue_challenge_is_neither_listed_nor_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
