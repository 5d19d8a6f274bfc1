// Who is here, standing requests, and challenges by name.
#include "people.h"

#define FIVE "{'initialMs':300000,'incrementMs':0}"
#define TEN "{'initialMs':600000,'incrementMs':5000}"

#define seek(client, fields) ask(client, "'type':'seek'," fields)

static json_t *first_seek(Client *client) {
    return json_array_get(json_object_get(ask(client, "'type':'follow','topic':'activity'"), "seeks"), 0);
}

static void everyone_sees_who_is_here_and_who_waits(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bo = guest_at(far_node(), "Bo");
    guest("Bo");
    enter(NULL);
    ask(bo, "'type':'follow','topic':'activity'");
    expect_ok(seek(ana, "'variants':['Spherical','space'],'clocks':[" FIVE ",null]"));
    await_message(bo, "{'type':'activity','here':{'count':2,'guests':1,'members':[{'name':'Ana'}]},"
                      "'seeks':[{'name':'Ana','account':'member','here':true,'variants':['spherical','space']"
                      ",'clocks':[" FIVE ",null]}]}");
    leave(ana);
    let_pass(6000);
    await_message(bo, "{'type':'activity','here':{'count':1},'seeks':[{'here':false}]}");
    // A clock of minutes is not started against someone who is away.
    expect_ok(seek(bo, "'variants':['space'],'clocks':[" FIVE "]"));
    expect(seek(bo, "'variants':['space'],'clocks':[" FIVE ",null]"), "{'type':'seated'}");
    expect(get_json("games"), "{'games':[{'setup':{'variant':'space'},'clock':null}]}");
}

static void a_request_stands_until_another_fits_it(void **state) {
    (void)state;
    Client *ana = guest("Ana"), *bo = guest_at(far_node(), "Bo"), *cy = member("Cy");
    ask(ana, "'type':'follow','topic':'mine'");
    expect_ok(seek(ana, "'variants':['spherical','chess'],'clocks':[" FIVE "," TEN "],'name':'Ana'"));
    await_message(ana, "{'type':'mine','seek':{'name':'Ana'}}");
    expect_ok(seek(bo, "'variants':['space'],'clocks':[" FIVE "]"));
    expect_ok(seek(cy, "'variants':['chess'],'clocks':[" FIVE "],'rated':true"));
    const char *game = string_at(seek(bo, "'variants':['space','chess'],'clocks':[null," TEN "]"), "game");
    await_message(ana,
                  "{'type':'mine','seek':null,'games':[{'game':'%s','setup':{'variant':'chess'},'clock':" TEN
                  "}]}",
                  game);
    expect(ask(cy, "'type':'follow','topic':'activity'"), "{'seeks':[{'name':'Cy'}]}");
    // Nobody is kept waiting long for a first move.
    let_pass(2 * MINUTE + 2000);
    await_message(ana, "{'type':'mine','games':[]}");
    expect(game_of(game), "{'status':'over','result':'*'}");
    date_ms += HOUR;
    expect(ask(cy, "'type':'follow','topic':'mine'"), "{'seek':null}");
}

static void two_who_take_one_request_make_one_game(void **state) {
    (void)state;
    Client *ana = guest("Ana"), *takers[] = {guest("Bo"), guest_at(far_node(), "Cy")};
    seek(ana, "'variants':['chess'],'clocks':[" FIVE "]");
    const char *fields =
        text("'type':'take-seek','seek':'%s','variant':'chess'", string_at(first_seek(ana), "seek"));
    expect_error(ask(takers[0], "%s,'clock':" TEN, fields), "invalid");
    expect_refused(ask(ana, "%s,'clock':" FIVE, fields), "yourself");
    int refs[2], seated = 0;
    for (int i = 0; i < 2; i++)
        refs[i] = post(takers[i], text("%s,'clock':" FIVE, fields));
    for (int i = 0; i < 2; i++)
        seated += json_object_get(reply_to(takers[i], refs[i]), "game") != NULL;
    assert_int_equal(seated, 1);
    expect(get_json("games"), "{'games':[{}]}");
}

static void a_request_ends_when_it_is_withdrawn_or_a_timed_game_begins(void **state) {
    (void)state;
    Client *ana = guest("Ana");
    seek(ana, "'variants':['chess'],'clocks':[null]");
    expect_ok(ask(ana, "'type':'unseek'"));
    expect(ask(ana, "'type':'follow','topic':'mine'"), "{'seek':null}");
    seek(ana, "'variants':['chess'],'clocks':[null]");
    join(ana, create(enter(NULL), DAYS));
    expect(ask(ana, "'type':'follow','topic':'mine'"), "{'seek':{}}");
    join(ana, create(enter(NULL), BLITZ));
    await_message(ana, "{'type':'mine','seek':null}");
    expect_error(seek(ana, "'variants':['draughts'],'clocks':[null]"), "invalid");
    expect_error(seek(ana, "'variants':[],'clocks':[null]"), "malformed");
    expect_error(seek(ana, "'variants':['chess'],'clocks':[7]"), "malformed");
    expect_refused(seek(ana, "'variants':['chess'],'clocks':[null],'rated':true"), "rated-for-members");
}

static void only_the_member_who_is_challenged_can_accept_or_decline(void **state) {
    (void)state;
    Client *ana = guest("Ana"), *bo = member_at(far_node(), "Bo"), *cy = member("Cy");
    ask(bo, "'type':'follow','topic':'mine'");
    static const char challenge[] = "'type':'challenge','opponent':'bo','name':'Ana','colour':'white'," BLITZ;
    const char *game = string_at(ask(ana, "%s", challenge), "game");
    await_message(bo,
                  "{'type':'mine','games':[{'game':'%s','status':'waiting','colour':'black','challenged':{'"
                  "name':'Bo'}}]}",
                  game);
    expect_refused(ask(cy, "'type':'join','game':'%s'", game), "challenge-for-another");
    expect_refused(ask(cy, "'type':'decline','game':'%s'", game), "challenge-for-another");
    expect_error(own_act(bo, game, "abort"), "forbidden");
    expect(ask(ana, "'type':'watch','game':'%s','own':true", game), "{'colour':'white'}");
    expect_ok(ask(bo, "'type':'decline','game':'%s'", game));
    await_message(ana, "{'type':'game','ending':'declined'}");
    game = string_at(ask(ana, "%s", challenge), "game");
    expect(ask(bo, "'type':'join','game':'%s'", game), "{'colour':'black'}");
    expect_error(ask(bo, "'type':'decline','game':'%s'", game), "illegal");
    play_out(game, ana, bo, bo);
    expect(get_json("games"), "{'games':[]}");
    expect_refused(ask(cy, "'type':'challenge','opponent':'Cy'," CHESS), "yourself");
    expect_refused(ask(cy, "'type':'challenge','opponent':'Di'," CHESS), "no-member");
    expect_ok(ask(bo, "'type':'block','member':'Cy'"));
    expect_refused(ask(cy, "'type':'challenge','opponent':'Bo'," CHESS), "blocked");
    expect_ok(seek(bo, "'variants':['chess'],'clocks':[null]"));
    expect_ok(seek(cy, "'variants':['chess'],'clocks':[null]"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(everyone_sees_who_is_here_and_who_waits),
        GAMES_TEST(a_request_stands_until_another_fits_it),
        GAMES_TEST(two_who_take_one_request_make_one_game),
        GAMES_TEST(a_request_ends_when_it_is_withdrawn_or_a_timed_game_begins),
        GAMES_TEST(only_the_member_who_is_challenged_can_accept_or_decline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
