// Signing up, in and out, and what a member can do to the account.
#include "people.h"

#include <ctype.h>

static json_t *sign_up(const char *name, const char *password) {
    return post_to(&(Browser){0}, "sign-up", "'name':'%s','password':'%s'", name, password);
}

static void expect_signed_in(const Browser *browser, bool is_signed_in) {
    expect(latest(connect_at(far_node(), browser), "me"), "{'account':%s}",
           is_signed_in ? "'member'" : "null");
}

static void a_name_is_unique_whatever_its_case_or_unicode_form(void **state) {
    (void)state;
    expect(sign_up(" Ren\\u00e9e ", PASSWORD), "{'name':'Ren\\u00e9e'}");
    signed_up("Stra\\u00dfe");
    static const char *const taken[] = {"REN\\u00c9E",        "Rene\\u0301e", "\\uff32en\\u00e9e",
                                        "Re\\u200dn\\u00e9e", "STRASSE",      "Admin"};
    for (size_t i = 0; i < COUNT(taken); i++)
        expect_refused(sign_up(taken[i], PASSWORD), "name-taken");
    expect(sign_in(&(Browser){0}, "rene\\u0301e", PASSWORD), "{'name':'Ren\\u00e9e'}");
    static const char *const refused[][2] = {{"A", "name-length"},
                                             {"", "name-length"},
                                             {"abcdefghijklmnopqrstu", "name-length"},
                                             {"Ana (bot)", "name-characters"},
                                             {"Ana\\u2713", "name-characters"},
                                             {"a.pgn", "name-characters"},
                                             {"\\u0301a", "name-characters"},
                                             {"\\u0410na", "name-alphabets"}};
    for (size_t i = 0; i < COUNT(refused); i++)
        expect_refused(sign_up(refused[i][0], PASSWORD), refused[i][1]);
    signed_up("\\u0410\\u043d\\u044f");
    signed_up("\\u68cb\\u738b_7");
    expect(create(guest("g"), text(CHESS ",'name':'Ren\\u00e9e'")), "{'type':'seated'}");
}

static void a_password_must_be_long_and_uncommon_and_has_one_form(void **state) {
    (void)state;
    expect_refused(sign_up("Ana", "k#9!x"), "password-length");
    expect_refused(sign_up("Ana", text("%0257d", 7)), "password-length");
    static const char *const common[] = {"password123", "qwertyuiop", "11111111111111", "Anastasia1"};
    for (size_t i = 0; i < COUNT(common); i++)
        expect_refused(sign_up("Anastasia", common[i]), "password-common");
    expect(sign_up("Ana", "caf\\u00e9 trombone weather"), "{'type':'signed-in'}");
    expect(sign_in(&(Browser){0}, "Ana", "cafe\\u0301 trombone weather"), "{'type':'signed-in'}");
    expect_refused(sign_in(&(Browser){0}, "Ana", "cafe trombone weather"), "wrong-password");
    expect_refused(sign_in(&(Browser){0}, "Bo", PASSWORD), "no-member");
}

static void guessing_is_slowed_but_never_locks_the_owner_out(void **state) {
    (void)state;
    Browser owner = signed_up("Ana"), thief = {.address = "thief"};
    for (int i = 0; i < 5; i++)
        expect_refused(sign_in(&thief, "Ana", "guess"), "wrong-password");
    expect_refused(sign_in(&thief, "Ana", PASSWORD), "too-many-guesses");
    let_pass(15000);
    expect_refused(sign_in(&thief, "Ana", "guess"), "wrong-password");
    let_pass(15000);
    expect_refused(sign_in(&thief, "Ana", "guess"), "too-many-guesses");
    for (int i = 0; i < 25; i++)
        expect_refused(sign_in(&(Browser){.address = text("botnet %d", i)}, "Ana", "guess"),
                       "wrong-password");
    expect_refused(sign_in(&(Browser){.address = "botnet 0"}, "Ana", "guess"), "too-many-guesses");
    expect(sign_in(&(Browser){.address = "home"}, "Ana", PASSWORD), "{'type':'signed-in'}");
    // Even from the thief's own address.
    expect(post_to(&thief, "recover", "'name':'Ana','recoveryCode':'%s','newPassword':'" PASSWORD "!'",
                   owner.recovery_code),
           "{'type':'signed-in'}");
}

static void an_address_cannot_try_one_password_on_many_accounts(void **state) {
    (void)state;
    Browser thief = {.address = "thief"};
    for (int i = 0; i < 8; i++)
        signed_up(text("member%d", i));
    for (int i = 0; i < 30; i++)
        expect_refused(sign_in(&thief, text("member%d", i % 7), "guess"), "wrong-password");
    expect_refused(sign_in(&thief, "member7", "guess"), "too-many-guesses");
}

static void a_new_password_ends_other_sign_ins_even_on_open_sockets(void **state) {
    (void)state;
    Browser home = signed_up("Ana"), phone = {0};
    sign_in(&phone, "Ana", PASSWORD);
    Client *at_home = connect_at(&node, &home), *on_phone = connect_at(far_node(), &phone), *bo = guest("Bo");
    json_t *seat = create(on_phone, CHESS ",'colour':'white'");
    join(bo, seat);
    watch(on_phone);
    watch(bo);
    await_message(bo, "{'type':'game','players':{'white':{'present':true,'name':'Ana','account':'member'}}}");
    expect_refused(post_to(&home, "password", "'password':'wrong','newPassword':'tulip radiator ocean'"),
                   "wrong-password");
    expect(post_to(&home, "password", "'password':'" PASSWORD "','newPassword':'tulip radiator ocean'"),
           "{'type':'signed-in'}");
    await_message(on_phone, "{'type':'me','account':null}");
    await_message(bo, "{'type':'game','players':{'white':{'present':false}}}");
    // Its secret no longer plays the seat.
    expect_error(move(on_phone, 0, "e4"), "forbidden");
    expect_ok(own_move(at_home, bo->game, 0, "e4"));
    expect_refused(sign_in(&phone, "Ana", PASSWORD), "wrong-password");
    expect(sign_in(&phone, "Ana", "tulip radiator ocean"), "{'type':'signed-in'}");
}

static void signing_out_ends_one_sign_in_or_all_and_each_ends_after_a_year(void **state) {
    (void)state;
    Browser first = signed_up("Ana"), second = {0}, third = {0};
    sign_in(&second, "Ana", PASSWORD);
    sign_in(&third, "Ana", PASSWORD);
    Browser stolen = first;
    expect_ok(post_to(&first, "sign-out", "%s", ""));
    expect_signed_in(&stolen, false);
    expect_signed_in(&second, true);
    expect_ok(post_to(&second, "sign-out", "'everywhere':true"));
    expect_signed_in(&third, false);
    expect_error(post_to(&third, "sign-out", "'everywhere':true"), "signed-out");
    sign_in(&third, "Ana", PASSWORD);
    date_ms += 365 * DAY;
    expect_signed_in(&third, false);
}

static void a_recovery_code_works_once_however_it_is_typed(void **state) {
    (void)state;
    Browser old = signed_up("Ana"), fresh = {0};
    char typed[32];
    snprintf(typed, sizeof typed, "%s", old.recovery_code);
    for (char *at = typed; *at; at++)
        *at = (char)(*at == '-' ? ' ' : *at == '0' ? 'o' : *at == '1' ? 'l' : tolower(*at));
    static const char fields[] = "'name':'ana','recoveryCode':'%s','newPassword':'%s'";
    expect_refused(post_to(&fresh, "recover", fields, "AAAAA-AAAAA-AAAAA-AAAAA", "tulip radiator ocean"),
                   "wrong-code");
    expect_refused(post_to(&fresh, "recover", fields, typed, "password"), "password-common");
    expect(post_to(&fresh, "recover", fields, typed, "tulip radiator ocean"),
           "{'type':'signed-in','name':'Ana'}");
    expect_signed_in(&old, false);
    expect_signed_in(&fresh, true);
    expect_refused(post_to(&old, "recover", fields, typed, "tulip radiator ocean"), "wrong-code");
    const char *second = fresh.recovery_code;
    expect(post_to(&fresh, "recovery-code", "'password':'tulip radiator ocean'"), "{'type':'signed-in'}");
    expect_refused(post_to(&old, "recover", fields, second, PASSWORD), "wrong-code");
    expect(post_to(&old, "recover", fields, fresh.recovery_code, PASSWORD), "{'type':'signed-in'}");
}

static void a_browsers_games_join_the_account_and_come_to_another_device(void **state) {
    (void)state;
    Pair old = begin(CHESS);
    play(old, "e4 e5");
    expect_ok(act(old.black, "resign"));
    Client *before = guest("g"), *bo = guest("Bo");
    expect_ok(ask(before, "'type':'seek','variants':['chess'],'clocks':[null],'name':'me'"));
    const char *sought = string_at(ask(bo, "'type':'seek','variants':['chess'],'clocks':[null]"), "game");
    Client *ana = member("Ana");
    expect(ask(ana,
               "'type':'claim','guest':'g" SECRET
               "','seats':[{'game':'%s','secret':'%s'},{'game':'%s','secret':'%s'},"
               "{'game':'%s','secret':'wrong'},{'game':'none','secret':'x'}]",
               old.id, old.white->secret, old.id, old.black->secret, sought),
           "{'games':['%s']}", old.id);
    Browser phone = {0};
    sign_in(&phone, "Ana", PASSWORD);
    Client *on_phone = connect_at(far_node(), &phone);
    expect(ask(on_phone, "'type':'follow','topic':'mine'"), "{'games':[{'game':'%s'}]}", sought);
    expect(ask(on_phone, "'type':'history'"),
           "{'games':[{'game':'%s','colour':'white','players':{'white':{'name':'Ana'}}}]}", old.id);
    expect(ask(before, "'type':'watch','game':'%s','own':true", sought), "{'colour':null}");
    await_message(old.black, "{'type':'game','players':{'white':{'account':'member'}}}");
    // Another member gains nothing from the old secret.
    expect(
        ask(member("Cy"), "'type':'claim','seats':[{'game':'%s','secret':'%s'}]", old.id, old.white->secret),
        "{'games':[]}");
}

static void a_member_cannot_play_themselves_and_can_invite_from_another_device(void **state) {
    (void)state;
    Browser browser = signed_up("Ana");
    Client *first = connect_at(&node, &browser), *second = connect_at(far_node(), &browser);
    json_t *seat = create(first, CHESS ",'name':'Someone else'");
    expect_error(ask(second, "'type':'join','game':'%s','invitation':'%s'", first->game,
                     string_at(seat, "invitation")),
                 "forbidden");
    json_t *watching = ask(second, "'type':'watch','game':'%s','own':true", first->game);
    expect(ask(enter(NULL), "'type':'join','game':'%s','invitation':'%s'", first->game,
               string_at(watching, "invitation")),
           "{'type':'seated'}");
    expect(game_of(first->game), "{'players':{'%s':{'name':'Ana'}}}", string_at(seat, "colour"));
}

static void a_bot_is_labelled_and_has_one_token(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bot = enter_at(far_node(), NULL);
    const char *token = string_at(ask(ana, "'type':'bot-token','name':'Robot'"), "token");
    expect_error(ask(bot, "'type':'authorise','token':'wrong'"), "signed-out");
    // It need not wait for the reply.
    post(bot, text("'type':'authorise','token':'%s'", token));
    create(bot, CHESS ",'listed':true,'name':'Human'");
    expect(get_json("lobby"), "{'challenges':[{'name':'Robot','account':'bot'}]}");
    expect(get_json("members/robot"), "{'account':'bot','owner':'Ana'}");
    expect_error(ask(bot, "'type':'bot-token','name':'Child'"), "forbidden");
    expect_refused(sign_in(&(Browser){0}, "Robot", ""), "wrong-password");
    expect(ask(ana, "'type':'bot-token','name':'robot'"), "{'name':'Robot'}");
    await_message(bot, "{'type':'me','account':null}");
    for (int i = 1; i < 10; i++)
        expect(ask(ana, "'type':'bot-token','name':'bot%d'", i), "{'type':'bot-token'}");
    expect_error(ask(ana, "'type':'bot-token','name':'oneTooMany'"), "limit");
    expect_ok(ask(ana, "'type':'bot-delete','name':'Robot'"));
    expect(get_json("lobby"), "{'challenges':[]}");
}

static void an_export_has_everything_and_deleting_leaves_no_trace_of_the_name(void **state) {
    (void)state;
    Browser browser = signed_up("Zenobia");
    Client *ana = connect_at(&node, &browser), *bo = member_at(far_node(), "Bo");
    const char *games[2];
    for (int i = 0; i < 2; i++) {
        join(bo, create(ana, BLITZ ",'colour':'white','rated':true"));
        games[i] = ana->game;
    }
    play_out(games[0], ana, bo, bo);
    expect_ok(own_move(ana, games[1], 0, "e4"));
    expect_ok(own_move(bo, games[1], 1, "e5"));
    expect_ok(ask(ana, "'type':'say','room':'%s','text':'hello there'", games[1]));
    expect_ok(ask(ana, "'type':'block','member':'Bo'"));
    expect_ok(ask(ana, "'type':'report','member':'Bo','reason':'slow'"));
    ask(ana, "'type':'bot-token','name':'Robot'");
    const char *event = string_at(
        ask(ana, "'type':'event-create','name':'Cup','starts':%lld," BLITZ, date_ms + DAY), "event");
    expect(get_as(&browser, "export"),
           "{'version':1,'name':'Zenobia','signIns':[{}],'bots':['Robot'],'ratings':[{'wins':1}],'events':[{'"
           "name':'Cup'}],"
           "'chat':[{'text':'hello "
           "there'}],'blocks':[{'name':'Bo'}],'reports':[{'reason':'slow'}],'openGames':[{'game':'%s'}],"
           "'games':[{'game':'%s','moves':'e2e4/60000 e7e5/60000 '}],'next':null}",
           games[1], games[0]);
    watch(bo);
    Browser copy = browser;
    expect_refused(post_to(&browser, "delete-account", "'password':'wrong'"), "wrong-password");
    expect_ok(post_to(&browser, "delete-account", "'password':'" PASSWORD "'"));
    expect_signed_in(&copy, false);
    // Leaving does not escape the loss.
    await_message(bo, "{'type':'game','result':'0-1','players':{'white':{'name':null}}}");
    expect(get_json("members/Bo"), "{'ratings':[{'wins':1,'losses':1}]}");
    expect(get_json("events/%s", event), "{'status':'cancelled','organiser':null}");
    expect(ask(bo, "'type':'follow','topic':'chat','id':'%s'", games[1]), "{'lines':[]}");
    const char *pgn = get(text("games/%s.pgn", games[0]), 200);
    assert_null(strstr(pgn, "Zenobia"));
    assert_true(!strstr(pgn, "WhiteElo") && strstr(pgn, "BlackElo"));
    expect_error(get_json("members/Robot"), "not-found");
    expect(get_json("leaderboard?variant=chess"), "{'players':[{'name':'Bo'}]}");
    expect(ask(connect_at(&node, (Browser[]){signed_up("Zenobia")}), "'type':'history'"), "{'games':[]}");
}

static void the_host_can_close_registration(void **state) {
    (void)state;
    Browser browser = signed_up("Ana");
    node.settings.site.closes_registration = true;
    restart_after(0);
    expect_refused(sign_up("Bo", PASSWORD), "registration-closed");
    Client *ana = connect_at(&node, &browser);
    expect(latest(ana, "me"), "{'name':'Ana','registration':false}");
    expect_refused(ask(ana, "'type':'bot-token','name':'Robot'"), "registration-closed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(a_name_is_unique_whatever_its_case_or_unicode_form),
        GAMES_TEST(a_password_must_be_long_and_uncommon_and_has_one_form),
        GAMES_TEST(guessing_is_slowed_but_never_locks_the_owner_out),
        GAMES_TEST(an_address_cannot_try_one_password_on_many_accounts),
        GAMES_TEST(a_new_password_ends_other_sign_ins_even_on_open_sockets),
        GAMES_TEST(signing_out_ends_one_sign_in_or_all_and_each_ends_after_a_year),
        GAMES_TEST(a_recovery_code_works_once_however_it_is_typed),
        GAMES_TEST(a_browsers_games_join_the_account_and_come_to_another_device),
        GAMES_TEST(a_member_cannot_play_themselves_and_can_invite_from_another_device),
        GAMES_TEST(a_bot_is_labelled_and_has_one_token),
        GAMES_TEST(an_export_has_everything_and_deleting_leaves_no_trace_of_the_name),
        GAMES_TEST(the_host_can_close_registration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
