// Events from their making to their results, with players on both nodes where there are two.
#include "people.h"

static const char *event;
static Client *organiser, *players[8]; // by number, from 1

#define organise(type, ...)                                                                                  \
    ask(organiser, "'type':'event-" type "','event':'%s',%s", event, text(__VA_ARGS__))
#define expect_event(...) expect(state_of_event(), __VA_ARGS__)

static json_t *state_of_event(void) {
    return get_json("events/%s", event);
}

static json_t *enter_as(int number) {
    if (!players[number])
        players[number] = guest_at(number % 2 ? &node : far_node(), text("p%d", number));
    return ask(players[number], "'type':'event-enter','event':'%s','name':'P%d'", event, number);
}

static json_t *leave_as(int number, bool is_pause) {
    return ask(players[number], "'type':'event-leave','event':'%s','pause':%s", event,
               is_pause ? "true" : "false");
}

// It starts in an hour.
static void make_event(const char *fields, int entrants) {
    memset((void *)players, 0, sizeof players);
    organiser = member("Organiser");
    event = string_at(
        ask(organiser, "'type':'event-create','name':'Cup','starts':%lld,%s", date_ms + HOUR, fields),
        "event");
    for (int number = 1; number <= entrants; number++)
        expect_ok(enter_as(number));
}

static void await_round(int round) {
    await(number_at(state_of_event(), "round") == round);
}

static void await_end(void) {
    await(strcmp(string_at(state_of_event(), "status"), "finished") == 0);
}

static json_t *pairing_with(int number, int round) {
    const json_t *pairings = json_object_get(state_of_event(), "pairings");
    for (size_t i = 0; i < json_array_size(pairings); i++) {
        json_t *pairing = json_array_get(pairings, i);
        if (number_at(pairing, "round") == round &&
            (number_at(pairing, "white") == number ||
             json_integer_value(json_object_get(pairing, "black")) == number))
            return pairing;
    }
    return NULL;
}

// The lower number wins each game under way.
static void play_round(void) {
    const json_t *pairings = json_object_get(state_of_event(), "pairings");
    for (size_t i = 0; i < json_array_size(pairings); i++) {
        const json_t *pairing = json_array_get(pairings, i);
        if (strcmp(string_at(pairing, "state"), "playing") != 0)
            continue;
        int64_t white = number_at(pairing, "white"), black = number_at(pairing, "black");
        play_out(string_at(pairing, "game"), players[white], players[black],
                 players[white > black ? white : black]);
    }
}

static void a_swiss_starts_on_time_takes_players_to_their_boards_and_ranks_them(void **state) {
    (void)state;
    make_event(BLITZ ",'rounds':3,'public':true", 4);
    expect_ok(enter_as(1));
    expect(get_json("events?status=upcoming"), "{'events':[{'name':'Cup','format':'swiss'}]}");
    ask(players[4], "'type':'follow','topic':'mine'");
    ask(players[2], "'type':'follow','topic':'event','id':'%s'", event);
    let_pass(HOUR);
    await_message(
        players[2],
        "{'type':'event','status':'running','pairings':[{'white':1,'black':3},{'white':4,'black':2}]}");
    await_message(players[4],
                  "{'type':'mine','games':[{'event':'%s','round':1,'colour':'white'}],'events':[{'entry':{'"
                  "number':4}}]}",
                  event);
    const char *game = string_at(pairing_with(1, 1), "game");
    expect_error(own_act(players[1], game, "abort"), "illegal");
    for (int round = 1; round <= 3; round++) {
        await_round(round);
        play_round();
        await(round == 3 || json_is_integer(json_object_get(state_of_event(), "nextRoundAt")));
        assert_int_equal(number_at(state_of_event(), "round"), round);
        let_pass(30000);
    }
    expect_error(own_act(players[1], game, "offer-rematch"), "illegal");
    await_message(players[2],
                  "{'type':'event','status':'finished','standings':["
                  "{'rank':1,'name':'P1','points':3.0,'buchholz':3.0,'sonnebornBerger':3.0,'wins':3},"
                  "{'rank':2,'name':'P2','points':2.0,'buchholz':4.0,'sonnebornBerger':1.0},{'points':1.0},{'"
                  "points':0.0}]}");
    const char *pgn = get(text("events/%s.pgn", event), 200);
    int games = 0;
    for (const char *at = pgn; (at = strstr(at, text("[Event 'Cup']"))); at++)
        games++;
    assert_int_equal(games, 6);
    assert_true(strstr(pgn, text("[Round '3']")) && strstr(pgn, "1-0\n\n[Event"));
    assert_non_null(strstr(get(text("events/%s.csv", event), 200),
                           text("Round 3\r\n1,1,'P1',guest,,active,3,3,3,3,w3 1,b2 1,w4 1\r\n")));
}

static void a_swiss_copes_with_byes_no_shows_pauses_and_late_entries(void **state) {
    (void)state;
    make_event(BLITZ ",'rounds':4,'breakMs':0", 5);
    expect_ok(organise("act", "'action':'start'"));
    expect(pairing_with(5, 1), "{'state':'bye','points':[1.0,0.0]}");
    expect_ok(enter_as(6));
    expect(pairing_with(6, 1), "{'state':'bye','points':[0.5,0.0]}");
    expect_ok(leave_as(5, true));
    // 3 never answers 1's first move.
    expect_ok(own_move(players[1], string_at(pairing_with(1, 1), "game"), 0, "e4"));
    play_out(string_at(pairing_with(2, 1), "game"), players[4], players[2], NULL);
    let_pass(2 * MINUTE + 3000);
    await_round(2);
    expect(pairing_with(3, 1), "{'state':'forfeited','points':[1.0,0.0]}");
    expect(item_with(json_object_get(state_of_event(), "standings"), "name", "P3"), "{'state':'absent'}");
    assert_true(!pairing_with(3, 2) && !pairing_with(5, 2) && pairing_with(6, 2));
    expect_ok(enter_as(3));
    expect_ok(leave_as(2, false));
    expect_ok(organise("act", "'action':'pause'"));
    play_round();
    await(json_is_integer(json_object_get(state_of_event(), "nextRoundAt")));
    run_for(100);
    expect_event("{'round':2,'paused':true}");
    expect_ok(organise("act", "'action':'resume'"));
    assert_true(pairing_with(3, 3) && !pairing_with(2, 3));
    expect_refused(enter_as(7), "entry-closed");
    expect_ok(organise("act", "'action':'end'"));
    play_round();
    await_end();
    expect_event("{'rounds':3}");
}

static void an_organiser_edits_removes_and_settles(void **state) {
    (void)state;
    make_event(BLITZ, 1);
    expect_refused(organise("act", "'action':'start'"), "too-few-players");
    expect_event("{'status':'upcoming','starts':%lld}", date_ms + HOUR);
    for (int number = 2; number <= 5; number++)
        enter_as(number);
    expect_ok(organise("remove", "'entrant':5"));
    expect_refused(organise("edit", "'rated':true"), "guests-entered");
    expect_refused(organise("edit", "'rounds':16"), "rounds");
    expect_error(organise("edit", "'clock':{'days':1}"), "invalid");
    expect_error(organise("edit", "'round':3"), "malformed");
    expect_ok(organise("edit", "'name':'Shield','rounds':2,'breakMs':0,'clock':{'initialMs':90000}"));
    expect_ok(organise("act", "'action':'start'"));
    expect_refused(organise("edit", "'clock':{'initialMs':1000}"), "event-begun");
    expect_refused(organise("act", "'action':'start'"), "round-under-way");
    expect_ok(organise("edit", "'rounds':3"));
    const char *unplayed = string_at(pairing_with(1, 1), "game"),
               *played = string_at(pairing_with(2, 1), "game");
    expect(game_of(played), "{'clock':{'initialMs':90000,'incrementMs':0}}");
    ask(players[3], "'type':'watch','game':'%s','own':true", unplayed);
    expect_ok(organise("settle", "'round':1,'white':1,'black':3,'result':'1/2-1/2'"));
    await_message(players[3], "{'type':'game','status':'over','result':'*','ending':'settled'}");
    expect_ok(organise("remove", "'entrant':3"));
    expect_refused(enter_as(3), "removed");
    own_move(players[4], played, 0, "e4");
    own_move(players[2], played, 1, "e5");
    expect_refused(organise("settle", "'round':1,'white':4,'black':2,'result':'1-0'"), "game-played");
    own_act(players[4], played, "resign");
    await_round(2);
    expect_event("{'name':'Shield','rounds':3,'standings':[{'name':'P2','points':1.0},{},{},{}]}");
    expect(pairing_with(3, 1), "{'state':'settled','points':[0.5,0.5]}");
    assert_null(pairing_with(3, 2));
}

static void a_round_robin_follows_bergers_table_and_gives_a_late_entrant_the_bye(void **state) {
    (void)state;
    make_event(BLITZ ",'format':'round-robin','breakMs':0", 3);
    expect_ok(organise("act", "'action':'start'"));
    expect_event(
        "{'rounds':3,'pairings':[{'white':1,'black':null,'points':[0.0,0.0]},{'white':2,'black':3}]}");
    expect_ok(enter_as(4));
    expect_refused(enter_as(5), "entry-closed");
    play_round();
    await_round(2);
    expect(pairing_with(4, 2), "{'white':4,'black':3}");
    expect_ok(leave_as(1, false));
    play_round();
    await_round(3);
    expect(pairing_with(1, 3), "{'white':3,'black':1,'state':'forfeited','points':[1.0,0.0]}");
    play_round();
    await_end();
    expect_event("{'standings':[{'name':'P2','points':2.0,'sonnebornBerger':2.0},{'name':'P3','points':2.0,'"
                 "sonnebornBerger':1.0},{'name':'P1'},{'name':'P4'}]}");
}

static json_t *play_against(int number, int opponent) {
    return ask(players[number], "'type':'event-play','event':'%s','opponent':%d", event, opponent);
}

static void a_leagues_pairs_play_when_they_like_until_the_deadline(void **state) {
    (void)state;
    make_event(text(BLITZ ",'format':'league','deadline':%lld", date_ms + 7 * DAY), 3);
    expect_ok(organise("act", "'action':'start'"));
    expect_ok(enter_as(4));
    assert_int_equal(json_array_size(json_object_get(state_of_event(), "pairings")), 6);
    const char *missed = string_at(play_against(1, 2), "game");
    expect(play_against(2, 1), "{'game':'%s'}", missed);
    // Nobody loses a game to which they were not called in time.
    let_pass(10 * MINUTE + 3000);
    await(strcmp(string_at(game_of(missed), "status"), "over") == 0);
    play_out(string_at(play_against(2, 1), "game"), players[1], players[2], players[1]);
    expect_error(play_against(1, 2), "illegal");
    expect_ok(leave_as(4, false));
    expect_refused(play_against(1, 4), "not-active");
    const char *last = string_at(play_against(2, 3), "game");
    date_ms += 7 * DAY;
    expect_refused(play_against(1, 3), "event-over");
    run_for(600);
    expect_event("{'status':'running'}");
    play_out(last, players[2], players[3], NULL);
    await_end();
    expect_event("{'standings':[{'name':'P2','points':2.5},{'name':'P3','points':1.5},{'name':'P1','points':"
                 "1.0},{'name':'P4','points':0.0}]}");
    expect_ok(organise("settle", "'round':0,'white':3,'black':1,'result':'0-1'"));
    expect_event("{'standings':[{},{'name':'P1','points':2.0},{},{}]}");
    assert_non_null(
        strstr(get(text("events/%s.csv", event), 200), ",2.5,,2.75,2,,b2 1,w3 0.5,b4 1 unplayed\r\n"));
}

static void an_event_survives_restarts_and_two_nodes_pair_each_round_once(void **state) {
    (void)state;
    make_event(BLITZ ",'rounds':2", 6);
    date_ms += HOUR;
    close_node(&other_node);
    restart_after(0);
    far_node();
    await_round(1);
    for (int number = 1; number <= 6; number++)
        players[number] = guest_at(number % 2 ? &node : far_node(), text("p%d", number));
    play_round();
    await(json_is_integer(json_object_get(state_of_event(), "nextRoundAt")));
    date_ms += MINUTE;
    await_round(2);
    run_for(700);
    assert_int_equal(json_array_size(json_object_get(state_of_event(), "pairings")), 6);
    assert_int_equal(count_logged(&node, "game-created") + count_logged(&other_node, "game-created"), 6);
    // An outage is not a no-show.
    close_node(&other_node);
    date_ms += DAY;
    restart_after(DAY);
    run_for(400);
    expect(pairing_with(1, 2), "{'state':'playing'}");
}

static void an_event_that_is_by_link_is_not_listed_and_names_stay_text(void **state) {
    (void)state;
    make_event(BLITZ, 0);
    expect(get_json("events"), "{'events':[]}");
    Client *ana = guest("Ana");
    expect_refused(ask(ana, "'type':'event-enter','event':'%s'", event), "name-needed");
    expect_ok(ask(ana, "'type':'event-enter','event':'%s','name':'=1+1,\\'x\\''", event));
    assert_non_null(strstr(get(text("events/%s.csv", event), 200), "\r\n1,1,\"'=1+1,\"\"x\"\"\",guest,"));
    expect_ok(organise("edit", "'name':'A \\'B\\'] \\\\'"));
    enter_as(2);
    organise("act", "'action':'start'");
    own_move(ana, string_at(pairing_with(1, 1), "game"), 0, "e4");
    assert_non_null(strstr(get(text("events/%s.pgn", event), 200), "[Event \"A \\\"B\\\"] \\\\\"]\n"));
    expect(get_json("games"), "{'games':[]}");
}

static void an_event_that_nobody_comes_to_is_cancelled(void **state) {
    (void)state;
    make_event(BLITZ, 1);
    date_ms += 2 * DAY;
    await(strcmp(string_at(state_of_event(), "status"), "cancelled") == 0);
    expect_refused(enter_as(2), "event-over");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(a_swiss_starts_on_time_takes_players_to_their_boards_and_ranks_them),
        GAMES_TEST(a_swiss_copes_with_byes_no_shows_pauses_and_late_entries),
        GAMES_TEST(an_organiser_edits_removes_and_settles),
        GAMES_TEST(a_round_robin_follows_bergers_table_and_gives_a_late_entrant_the_bye),
        GAMES_TEST(a_leagues_pairs_play_when_they_like_until_the_deadline),
        GAMES_TEST(an_event_survives_restarts_and_two_nodes_pair_each_round_once),
        GAMES_TEST(an_event_that_is_by_link_is_not_listed_and_names_stay_text),
        GAMES_TEST(an_event_that_nobody_comes_to_is_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
