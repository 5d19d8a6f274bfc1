// Creating, joining and watching, the lobby, and requests that cannot be read.
#include "support.h"

static void a_private_game_needs_its_invitation(void **state) {
    (void)state;
    Client *host = enter(NULL), *guest = enter(NULL);
    const json_t *seat = create(host, CHESS ",'colour':'black','name':'  host '");
    const char *invitation = string_at(seat, "invitation");
    expect(watch(host), "{'type':'watching','colour':'black','invitation':'%s'}", invitation);
    expect(latest(host, "game"), "{'status':'waiting','listed':false,'players':{'white':null,'black':{'name':"
                                 "'host','present':true}}}");
    assert_null(json_object_get(ask(guest, "'type':'watch','game':'%s'", host->game), "invitation"));
    expect_error(ask(guest, "'type':'watch','game':'%s','secret':'%s'", host->game, invitation), "forbidden");
    expect_error(ask(guest, "'type':'join','game':'%s'", host->game), "forbidden");
    expect_error(ask(guest, "'type':'join','game':'%s','invitation':'%sx'", host->game, invitation),
                 "forbidden");
    expect_error(ask(host, "'type':'join','game':'%s','invitation':'%s','secret':'%s'", host->game,
                     invitation, host->secret),
                 "forbidden");
    const json_t *second = join(guest, seat);
    expect(second, "{'colour':'white'}");
    assert_null(json_object_get(second, "invitation"));
    expect(latest(host, "game"), "{'status':'playing','players':{'white':{'name':null,'present':false}}}");
    assert_null(json_object_get(watch(host), "invitation"));
    expect_error(ask(guest, "'type':'join','game':'%s','invitation':'%s'", host->game, invitation), "taken");
    expect_error(ask(guest, "'type':'join','game':'%s'", "nowhere"), "not-found");
}

static void a_repeat_gives_the_same_seat_even_during_the_commit(void **state) {
    (void)state;
    Client *first = enter(NULL), *second = enter(NULL);
    const char *request = "'type':'create'," CHESS ",'listed':true,'secret':'" SECRET "'";
    int ref = post(first, request);
    json_t *again = ask(second, "%s", request);
    const char *seat =
        text("{'type':'seated','game':'%s','colour':'%s','secret':'" SECRET "','invitation':'%s'}",
             string_at(again, "game"), string_at(again, "colour"), string_at(again, "invitation"));
    expect(reply_to(first, ref), "%s", seat);
    const char *joining =
        text("'type':'join','game':'%s','secret':'" OTHER_SECRET "'", string_at(again, "game"));
    post(first, joining);
    leave(first);
    ref = post(second, joining);
    expect_error(ask(second, "'type':'join','game':'%s'", string_at(again, "game")), "taken");
    expect(reply_to(second, ref), "{'type':'seated'}");
    assert_string_not_equal(string_at(reply_to(second, ref), "colour"), string_at(again, "colour"));
    assert_int_equal(protocol_figures(node.protocol).games_created, 1);
    restart_after(0);
    expect(ask(enter(NULL), "%s", request), "%s", seat);
}

static void tokens_survive_being_pasted_and_short_ones_are_refused(void **state) {
    (void)state;
    Client *client = enter(NULL);
    unsigned colours = 0;
    for (int i = 0; i < 40; i++) {
        const char *secret = string_at(ask(client, "'type':'%s'", "secret"), "secret");
        const json_t *seat = create(client, text(CHESS ",'secret':'%s'", secret));
        assert_string_equal(client->secret, secret);
        assert_null(strpbrk(text("%s%s%s", secret, client->game, string_at(seat, "invitation")), "-_"));
        colours |= *string_at(seat, "colour") == 'w' ? 1 : 2;
    }
    assert_int_equal(colours, 3);
    expect_error(ask(client, "'type':'create'," CHESS ",'secret':'%.21s'", SECRET), "invalid");
    expect_error(ask(client, "'type':'create'," CHESS ",'secret':'%s '", SECRET), "invalid");
    expect_error(ask(client, "'type':'join','game':'%s','secret':''", client->game), "invalid");
}

static void bad_terms_are_refused_with_their_cause(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"'setup':{'variant':'go'}", "invalid", "go"},
        {"'setup':{'variant':'chess','stars':'a1'}", "invalid", "Space"},
        {"'setup':{'variant':'chess','fen':'8/8/8/8/8/8/8/K7 w'}", "invalid", "king"},
        {"'setup':{'variant':'chess','fen':'k7/8/8/8/8/8/8/K7 w'}", "invalid", "already over"},
        {"'setup':{'variant':'chess','fen':''}", "invalid", "fen"},
        {"'setup':{}", "malformed", "variant"},
        {"'setup':7", "malformed", "setup"},
        {CHESS ",'colour':'red'", "malformed", "colour"},
        {CHESS ",'listed':1", "malformed", "listed"},
        {CHESS ",'clock':{}", "malformed", "initialMs"},
        {CHESS ",'clock':{'initialMs':1.5}", "malformed", "initialMs"},
        {CHESS ",'clock':{'initialMs':0}", "invalid", "clock"},
        {CHESS ",'clock':{'initialMs':86400001}", "invalid", "clock"},
        {CHESS ",'clock':{'initialMs':1000,'incrementMs':3600001}", "invalid", "clock"},
        {CHESS ",'clock':{'days':31}", "invalid", "days"},
        {CHESS ",'clock':{'days':1,'initialMs':1000}", "invalid", "days"},
        {CHESS ",'name':7", "malformed", "name"},
        {CHESS ",'name':'123456789012345678901234567890123'", "invalid", "32"},
        {CHESS ",'name':'a\\nb'", "invalid", "control"},
        {CHESS ",'name':'a\\u0000b'", "invalid", "control"},
        {CHESS ",'name':'\\u009b'", "invalid", "control"},
        {CHESS ",'name':'\\u202eb'", "invalid", "control"},
        {CHESS ",'name':'\\u2066'", "invalid", "control"},
    };
    Client *client = enter(NULL);
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const json_t *reply = ask(client, "'type':'create',%s", CASES[i][0]);
        expect_error(reply, CASES[i][1]);
        if (!strstr(string_at(reply, "message"), CASES[i][2]))
            fail_msg("%s: %s", CASES[i][0], string_at(reply, "message"));
    }
    await_games_in_memory(0);
}

static void names_stay_text(void **state) {
    (void)state;
    const char *knights = "";
    for (int i = 0; i < 32; i++)
        knights = text("%s\\ud83e\\ude00", knights);
    const char *const names[] = {knights, "\\u0027); DROP TABLE games; --", "<b>%s%n</b>"};
    for (size_t i = 0; i < COUNT(names); i++) {
        Pair pair = begin(text(CHESS ",'name':'%s'", names[i]));
        restart_after(0);
        expect(game_of(pair.id), "{'players':{'white':{'name':'%s'}}}", names[i]);
    }
}

static void what_cannot_be_read_is_malformed(void **state) {
    (void)state;
    static const char *const MESSAGES[] = {"",
                                           "[]",
                                           "{",
                                           "{}",
                                           "{'type':'dance'}",
                                           "{'type':'ping\\u0000'}",
                                           "{'type':'ping','ref':'7'}",
                                           "{'type':'ping','type':'ping'}",
                                           "{'type':'ping','name':'\xc0\x80'}",
                                           "{'type':'ping','name':'\\ud800'}",
                                           "{'type':'watch'}",
                                           "{'type':'games','games':[7]}",
                                           "{'type':'games'}",
                                           "{'type':'lobby','follow':0}"};
    Client *client = enter(NULL);
    for (size_t i = 0; i < COUNT(MESSAGES); i++) {
        json_array_clear(client->inbox);
        session_receive(client->session, text("%s", MESSAGES[i]), strlen(MESSAGES[i]));
        expect(client->inbox, "[{'type':'error','code':'malformed'}]");
    }
    assert_true(number_at(ask(client, "'type':'ping','unknown':%d", 1), "now") > 0);
}

static void the_lobby_lists_open_challenges_and_gathers_its_updates(void **state) {
    (void)state;
    Client *reader = enter(NULL), *first = enter(NULL), *second = enter(NULL);
    expect(ask(reader, "'type':'%s'", "lobby"), "{'type':'lobby','challenges':[]}");
    create(first, BLITZ ",'listed':true,'name':'first'");
    await(json_array_size(reader->inbox) == 2);
    create(second, CHESS);
    create(second, DAYS ",'listed':true,'colour':'black'");
    create(second, DAYS ",'listed':true,'colour':'black'");
    expect_ok(act(second, "abort"));
    expect_error(act(second, "offer-rematch"), "illegal");
    run_for(150);
    assert_int_equal(json_array_size(reader->inbox), 2);
    node.now += 1000;
    await(json_array_size(reader->inbox) == 3);
    expect(latest(reader, "lobby"),
           "{'challenges':[{'name':null,'clock':{'days':3},'colour':'black'},"
           "{'game':'%s','name':'first','setup':{'variant':'chess'},'colour':'random'}]}",
           first->game);
    ask(reader, "'type':'lobby','follow':%s", "false");
    expect(ask(second, "'type':'join','game':'%s'", first->game), "{'type':'seated'}");
    assert_null(strstr(get("lobby", 200), first->game));
    node.now += 1000;
    run_for(150);
    assert_int_equal(json_array_size(reader->inbox), 4);
}

static void games_are_described_without_being_loaded(void **state) {
    (void)state;
    Pair pair = begin(DAYS);
    play(pair, "e4 e5 Nf3");
    restart_after(0);
    expect(
        ask(enter(NULL), "'type':'games','games':['nowhere','%s']", pair.id),
        "{'type':'games','games':[{'type':'game','game':'%s','ply':3,'from':3,'moves':[],'turn':'black'}]}",
        pair.id);
    await_games_in_memory(0);
    assert_int_equal(protocol_figures(node.protocol).games_playing, 1);
}

static void a_player_is_present_while_any_connection_is(void **state) {
    (void)state;
    Pair pair = begin(CHESS), other_tabs = come_back(pair);
    leave(pair.white);
    expect(latest(pair.black, "game"), "{'players':{'white':{'present':true}}}");
    expect_ok(ask(other_tabs.white, "'type':'unwatch','game':'%s'", pair.id));
    expect(latest(pair.black, "game"), "{'players':{'white':{'present':false,'claimableAt':null}}}");
    leave(pair.black);
    await_games_in_memory(1);
    leave(other_tabs.black);
    await_games_in_memory(0);
}

static void a_misspelt_term_is_refused_by_name(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {CHESS ",'color':'white'", "color"},
        {"'setup':{'variant':'space','king_squares':'-'}", "king_squares"},
        {CHESS ",'clock':{'initialMs':60000,'increment':2000}", "increment"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        json_t *reply = ask(enter(NULL), "'type':'create',%s", cases[i][0]);
        expect_error(reply, "malformed");
        assert_non_null(strstr(string_at(reply, "message"), cases[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(a_private_game_needs_its_invitation),
        GAMES_TEST(a_repeat_gives_the_same_seat_even_during_the_commit),
        GAMES_TEST(tokens_survive_being_pasted_and_short_ones_are_refused),
        GAMES_TEST(bad_terms_are_refused_with_their_cause),
        GAMES_TEST(names_stay_text),
        GAMES_TEST(what_cannot_be_read_is_malformed),
        GAMES_TEST(the_lobby_lists_open_challenges_and_gathers_its_updates),
        GAMES_TEST(games_are_described_without_being_loaded),
        GAMES_TEST(a_player_is_present_while_any_connection_is),
        GAMES_TEST(a_misspelt_term_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
