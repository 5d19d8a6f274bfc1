// For every call: who is refused. A call that is added without a case here fails the test.
#include "people.h"

#include "server/protocol/calls/routes.h"

typedef enum { A_PERSON, AN_ACCOUNT, ITS_OWNER } Needs;

// In the fields, $G is a game of Ana's, $C a challenge to her, and $E her league. $S is another's seek, and
// $K a public key.
static const struct {
    const char *type, *fields;
    Needs needs;
    bool is_for_members;
} cases[] = {
    {"account", "", A_PERSON, false},
    {"history", "", A_PERSON, false},
    {"claim", ",'seats':[]", AN_ACCOUNT, true},
    {"bot-token", ",'name':'Robot'", ITS_OWNER, true},
    {"seek", ",'variants':['chess'],'clocks':[null],'rated':true", AN_ACCOUNT, false},
    {"unseek", "", A_PERSON, false},
    {"take-seek", ",'seek':'$S','variant':'space'", AN_ACCOUNT, false},
    {"challenge", ",'opponent':'Di','rated':true," CHESS, AN_ACCOUNT, false},
    {"decline", ",'game':'$C'", ITS_OWNER, true},
    {"move", ",'game':'$G','ply':0,'move':'e4'", ITS_OWNER, false},
    {"move", ",'game':'$G','ply':0,'move':'e4','secret':'" SECRET "'", ITS_OWNER, false},
    {"watch", ",'game':'$G','secret':'" SECRET "'", ITS_OWNER, false},
    {"say", ",'room':'$G','text':'hi','secret':'" SECRET "'", ITS_OWNER, false},
    {"follow", ",'topic':'chat','id':'$G','secret':'" SECRET "'", ITS_OWNER, false},
    {"follow", ",'topic':'mine'", A_PERSON, false},
    {"act", ",'game':'$G','action':'resign'", ITS_OWNER, false},
    {"event-create", ",'name':'Cup','starts':0," BLITZ, AN_ACCOUNT, true},
    {"event-edit", ",'event':'$E','name':'Ours'", ITS_OWNER, true},
    {"event-play", ",'event':'$E','opponent':2", ITS_OWNER, false},
    {"event-settle", ",'event':'$E','round':0,'white':1,'black':2,'result':'0-0'", ITS_OWNER, true},
    {"event-leave", ",'event':'$E','pause':true", ITS_OWNER, false},
    {"event-enter", ",'event':'$E','name':'x'", AN_ACCOUNT, false},
    {"event-remove", ",'event':'$E','entrant':2", ITS_OWNER, true},
    {"event-act", ",'event':'$E','action':'end'", ITS_OWNER, true},
    {"block", ",'member':'Di'", A_PERSON, false},
    {"unblock", ",'block':'x'", A_PERSON, false},
    {"report", ",'member':'Di'", A_PERSON, false},
    {"push-key", "", A_PERSON, false},
    {"push-subscribe", ",'endpoint':'https://push.test/a','auth':'AAAAAAAAAAAAAAAAAAAAAA','p256dh':'$K'",
     ITS_OWNER, false},
    {"push-unsubscribe", ",'endpoint':'https://push.test/a'", ITS_OWNER, false},
    {"bot-delete", ",'name':'Robot'", ITS_OWNER, true},
};

static const char *values[128];

static json_t *try_case(Client *client, size_t index) {
    const char *fields = "";
    for (const char *at = cases[index].fields; *at; at++)
        fields = *at == '$' ? text("%s%s", fields, values[(unsigned char)*++at]) : text("%s%c", fields, *at);
    return ask(client, "'type':'%s'%s", cases[index].type, fields);
}

static void expect_denied(Client *client, size_t index, const char *who) {
    const json_t *reply = try_case(client, index);
    const char *code = json_string_value(json_object_get(reply, "code"));
    // Without an identity, a move is refused as in release 1: it has no secret.
    if (!code || !(strstr("forbidden signed-out taken", code) ||
                   strstr(string_at(reply, "message"), "\"secret\" is missing")))
        fail_msg("%s by %s got %s", cases[index].type, who, json_dumps(reply, 0));
}

static Client *set_the_scene(void) {
    static const char *const services[] = {"https://push.test", NULL};
    node.settings.site.push_services = services;
    node.settings.games.open_games_per_client = other_node.settings.games.open_games_per_client = 20;
    restart_after(0);
    Client *ana = member("Ana"), *di = member("Di");
    join(di, create(ana, CHESS ",'colour':'white','secret':'" SECRET "'"));
    values['G'] = ana->game;
    values['C'] = string_at(ask(di, "'type':'challenge','opponent':'Ana'," CHESS), "game");
    ask(di, "'type':'seek','variants':['space'],'clocks':[null],'rated':true");
    values['S'] = string_at(json_object_get(ask(di, "'type':'follow','topic':'mine'"), "seek"), "seek");
    values['E'] = string_at(ask(ana,
                                "'type':'event-create','name':'League','format':'league','rated':true,'"
                                "starts':0,'deadline':%lld," DAYS,
                                date_ms + DAY),
                            "event");
    Client *entrants[] = {ana, di, member("Ed")};
    for (size_t i = 0; i < COUNT(entrants); i++)
        expect_ok(ask(entrants[i], "'type':'event-enter','event':'%s'", values['E']));
    values['K'] = string_at(ask(ana, "'type':'push-key'"), "key");
    ask(ana, "'type':'bot-token','name':'Robot'");
    return ana;
}

// Alerts would be sent once Ana has subscribed, so that is left until there can be none.
static void every_request_is_refused_to_all_but_those_whom_it_is_for(void **state) {
    (void)state;
    Client *ana = set_the_scene();
    Browser of_leaver = signed_up("Leaver"), anas_old = {0};
    sign_in(&anas_old, "Ana", PASSWORD);
    Client *stranger = enter_at(far_node(), NULL), *visitor = guest_at(far_node(), "g"),
           *other = connect_at(far_node(), &of_leaver), *signed_out = connect_at(far_node(), &anas_old),
           *banned = member_at(far_node(), "Banned"), *bot = enter(NULL);
    ask(bot, "'type':'authorise','token':'%s'",
        string_at(ask(other, "'type':'bot-token','name':'Another'"), "token"));
    post_to(&anas_old, "sign-out", "%s", "");
    ban("Banned");
    await_message(signed_out, "{'type':'me','account':null}");
    await_message(banned, "{'type':'me','account':null}");
    for (size_t i = 0; i < COUNT(cases); i++) {
        if (strcmp(cases[i].type, "push-subscribe") == 0)
            expect_ok(ask(ana,
                          "'type':'push-subscribe','endpoint':'https://push.test/"
                          "a','auth':'BBBBBBBBBBBBBBBBBBBBBA','p256dh':'%s'",
                          values['K']));
        expect_denied(stranger, i, "a stranger");
        expect_denied(signed_out, i, "a member who has signed out");
        expect_denied(banned, i, "a banned member");
        if (cases[i].needs >= AN_ACCOUNT)
            expect_denied(visitor, i, "a guest");
        if (cases[i].needs == ITS_OWNER)
            expect_denied(other, i, "another member");
        if (cases[i].is_for_members)
            expect_denied(bot, i, "a bot");
        const json_t *reply = try_case(ana, i);
        if (json_object_get(reply, "code"))
            fail_msg("%s by its owner got %s", cases[i].type, json_dumps(reply, 0));
    }
    for (const Route *route = socket_routes; route->name; route++) {
        size_t i = 0;
        while (i < COUNT(cases) && strcmp(cases[i].type, route->name) != 0)
            i++;
        if (i == COUNT(cases))
            fail_msg("%s has no case", route->name);
    }
}

static void every_route_of_an_account_needs_its_sign_in_and_its_password(void **state) {
    (void)state;
    Browser ana = signed_up("Ana"), signed_out = {0}, banned = signed_up("Banned"), bo = {0};
    post_to(&bo, "sign-up", "'name':'Bo','password':'tulip radiator ocean'");
    sign_in(&signed_out, "Ana", PASSWORD);
    post_to((Browser[]){signed_out}, "sign-out", "%s", "");
    ban("Banned");
    Browser refused[] = {{0}, signed_out, banned, {.cookie = "orrery_sign_in=made-up"}};
    for (const Route *route = post_routes; route->name; route++) {
        static const char fields[] = "'name':'Ana','password':'" PASSWORD "','newPassword':'" PASSWORD "!'";
        for (size_t i = 0; route->access != FOR_ANYONE && i < COUNT(refused); i++)
            expect_error(post_to(&refused[i], route->name, "%s", fields), "signed-out");
        if (route->access != FOR_ANYONE)
            expect_refused(post_to(&bo, route->name, "%s", fields), "wrong-password");
    }
    for (size_t i = 0; i < COUNT(refused); i++)
        expect_error(get_as(&refused[i], "export"), "signed-out");
    expect(get_as(&bo, "export?name=Ana&id=Ana"), "{'name':'Bo'}");
    expect_refused(sign_in(&banned, "Banned", PASSWORD), "banned");
    expect_refused(post_to(&banned, "recover",
                           "'name':'Banned','recoveryCode':'%s','newPassword':'" PASSWORD "'",
                           banned.recovery_code),
                   "banned");
    expect(get_as(&ana, "export"), "{'name':'Ana'}");
}

static void a_ban_ends_games_and_takes_the_members_bots_too(void **state) {
    (void)state;
    Client *ana = member("Ana"), *troll = member_at(far_node(), "Troll"), *bot = enter(NULL);
    ask(bot, "'type':'authorise','token':'%s'",
        string_at(ask(troll, "'type':'bot-token','name':'Robot'"), "token"));
    join(troll, create(ana, BLITZ ",'colour':'white','rated':true"));
    own_move(ana, ana->game, 0, "e4");
    own_move(troll, ana->game, 1, "e5");
    watch(ana);
    ban("Troll");
    await_message(ana, "{'type':'game','result':'1-0','players':{'white':{'change':241}}}");
    await_message(bot, "{'type':'me','account':null}");
    expect_refused(ask(ana, "'type':'challenge','opponent':'Troll'," CHESS), "banned-opponent");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(every_request_is_refused_to_all_but_those_whom_it_is_for),
        GAMES_TEST(every_route_of_an_account_needs_its_sign_in_and_its_password),
        GAMES_TEST(a_ban_ends_games_and_takes_the_members_bots_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
