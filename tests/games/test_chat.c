// Chat in games and events.
#include "people.h"

#define say(client, room, fields) ask(client, "'type':'say','room':'%s'," fields, room)
#define follow_chat(client, room) ask(client, "'type':'follow','topic':'chat','id':'%s'", room)

static void players_do_not_hear_onlookers_until_the_game_is_over(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bo = guest_at(far_node(), "Bo"), *cy = guest_at(far_node(), "Cy");
    json_t *seat = create(ana, CHESS ",'colour':'white'");
    const char *game = ana->game;
    ask(bo, "'type':'join','game':'%s','invitation':'%s','name':'Bo'", game, string_at(seat, "invitation"));
    follow_chat(ana, game);
    follow_chat(bo, game);
    follow_chat(cy, game);
    expect_ok(say(cy, game, "'text':'play Qh5','name':'Ana'"));
    expect_ok(say(bo, game, "'phrase':'good-luck','name':'Not Bo'"));
    await_message(ana, "{'type':'chat','lines':[{'name':'Bo','phrase':'good-luck','own':false}]}");
    await_message(cy,
                  "{'type':'chat','lines':[{'name':'Ana','text':'play Qh5','onlooker':true,'own':true}]}");
    assert_null(json_object_get(json_array_get(json_object_get(latest(cy, "chat"), "lines"), 0), "account"));
    expect_error(ask(cy, "'type':'follow','topic':'chat','id':'%s','secret':'%s'", game, ana->secret),
                 "forbidden");
    play_out(game, ana, bo, bo);
    await_message(bo, "{'type':'chat','lines':[{'text':'play Qh5'},{'own':true}]}");
}

static void an_events_chat_is_closed_to_those_who_are_playing(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bo = guest("Bo"), *cy = guest_at(far_node(), "Cy");
    const char *event = string_at(ask(ana, "'type':'event-create','name':'Cup','starts':0," BLITZ), "event");
    ask(ana, "'type':'event-enter','event':'%s'", event);
    expect_ok(say(cy, event, "'text':'hi'"));
    expect(follow_chat(ana, event), "{'closed':false,'lines':[{'text':'hi'}]}");
    ask(bo, "'type':'event-enter','event':'%s','name':'Bo'", event);
    await_message(ana, "{'type':'chat','closed':true,'lines':[]}");
    expect_refused(say(bo, event, "'text':'help'"), "chat-while-playing");
    expect(follow_chat(cy, event), "{'lines':[{'text':'hi'}]}");
}

static void text_stays_text_and_has_limits(void **state) {
    (void)state;
    Client *ana = guest("Ana");
    const char *game = begin(CHESS).id;
    static const char line[] = "<b>\\u0027; DROP TABLE chat; -- $1 ? %s \\ud83d\\ude00";
    expect_ok(ask(ana, "'type':'say','room':'%s','text':'%s'", game, line));
    expect(follow_chat(ana, game), "{'lines':[{'text':'%s'}]}", line);
    expect_error(ask(ana, "'type':'say','room':'%s','text':'%0201d'", game, 0), "invalid");
    expect_error(say(ana, game, "'text':'a\\nb'"), "invalid");
    expect_error(say(ana, game, "'text':'  '"), "malformed");
    expect_error(say(ana, game, "'phrase':'boo'"), "malformed");
    expect_error(say(ana, "AAAAAAAAAAAA", "'text':'a'"), "not-found");
    for (int i = 1; i < 5; i++)
        expect_ok(say(ana, game, "'text':'again'"));
    expect_refused(say(ana, game, "'text':'again'"), "too-often");
    let_pass(10000);
    expect_ok(say(ana, game, "'text':'again'"));
}

static void someone_can_be_blocked_reported_muted_and_banned(void **state) {
    (void)state;
    Client *ana = guest("Ana"), *troll = member_at(far_node(), "Troll"), *cy = guest("Cy");
    const char *game = begin(CHESS).id;
    expect_ok(say(troll, game, "'text':'rude'"));
    long long line = number_at(json_array_get(json_object_get(follow_chat(ana, game), "lines"), 0), "line");
    expect_ok(ask(ana, "'type':'report','room':'%s','line':%lld,'reason':'rudeness'", game, line));
    assert_int_equal(count_logged(&node, "player-reported name=Troll"), 1);
    expect_ok(ask(ana, "'type':'block','room':'%s','line':%lld", game, line));
    await_message(ana, "{'type':'chat','lines':[]}");
    expect(follow_chat(cy, game), "{'lines':[{'text':'rude'}]}");
    const char *block =
        string_at(json_array_get(json_object_get(ask(ana, "'type':'account'"), "blocks"), 0), "block");
    expect_ok(ask(cy, "'type':'unblock','block':'%s'", block));
    expect(follow_chat(ana, game), "{'lines':[]}");
    expect_ok(ask(ana, "'type':'unblock','block':'%s'", block));
    expect(follow_chat(ana, game), "{'lines':[{}]}");
    mute("Troll");
    expect_refused(say(troll, game, "'phrase':'hello'"), "muted");
    ban("Troll");
    await_message(cy, "{'type':'chat','lines':[]}");
}

static void the_host_can_turn_chat_off(void **state) {
    (void)state;
    node.settings.site.disables_chat = true;
    restart_after(0);
    Client *ana = guest("Ana");
    const char *game = begin(CHESS).id;
    expect(latest(ana, "me"), "{'chat':false}");
    expect_refused(say(ana, game, "'phrase':'hello'"), "chat-off");
    expect_refused(follow_chat(ana, game), "chat-off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(players_do_not_hear_onlookers_until_the_game_is_over),
        GAMES_TEST(an_events_chat_is_closed_to_those_who_are_playing),
        GAMES_TEST(text_stays_text_and_has_limits),
        GAMES_TEST(someone_can_be_blocked_reported_muted_and_banned),
        GAMES_TEST(the_host_can_turn_chat_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
