// Rated games, and the lists in which they show.
#include "people.h"

#define RATED BLITZ ",'rated':true,'colour':'white'"

static const char *begin_between(Client *white, Client *black, const char *fields) {
    join(black, create(white, fields));
    return white->game;
}

// Two newcomers: Glickman's formulas give 1500 ± 241 for a deviation of 500.
static void a_result_changes_both_ratings_once(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bo = member_at(far_node(), "Bo");
    const char *game = begin_between(ana, bo, RATED);
    expect(game_of(game), "{'rated':true,'players':{'white':{'rating':1500,'provisional':true}}}");
    expect_ok(own_move(ana, game, 0, "e4"));
    expect_ok(own_move(bo, game, 1, "e5"));
    expect_error(own_act(bo, game, "ask-takeback"), "illegal");
    watch(ana);
    // Both resign at once, and twice.
    int refs[4];
    for (int i = 0; i < 4; i++)
        refs[i] = post(i % 2 ? bo : ana, text("'type':'act','game':'%s','action':'resign'", game));
    int done = 0;
    for (int i = 0; i < 4; i++)
        done += strcmp(string_at(reply_to(i % 2 ? bo : ana, refs[i]), "type"), "ok") == 0;
    assert_int_equal(done, 1);
    bool ana_won = strcmp(string_at(game_of(game), "winner"), "white") == 0;
    int change = ana_won ? 241 : -241;
    await_message(ana, "{'type':'game','players':{'white':{'change':%d},'black':{'change':%d}}}", change,
                  -change);
    restart_after(0);
    expect(get_json("members/Ana"),
           "{'ratings':[{'variant':'chess','rating':%d,'wins':%d,'losses':%d,'history':[[%lld,%d]]}]}",
           1500 + change, ana_won, !ana_won, (long long)date_ms, 1500 + change);
    assert_non_null(strstr(get(text("games/%s.pgn", game), 200), text("[WhiteRatingDiff '%+d']", change)));
}

static void games_that_end_in_one_commit_count_in_turn(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bo = member("Bo");
    const char *games[3];
    for (int i = 0; i < 3; i++) {
        games[i] = begin_between(ana, bo, RATED);
        own_move(ana, games[i], 0, "e4");
        own_move(bo, games[i], 1, "e5");
    }
    let_pass(61000);
    await(json_object_get(game_of(games[0]), "ratedAt") && json_object_get(game_of(games[1]), "ratedAt") &&
          json_object_get(game_of(games[2]), "ratedAt"));
    int64_t rating = 1500;
    for (int i = 0; i < 3; i++)
        rating +=
            number_at(json_object_get(json_object_get(game_of(games[i]), "players"), "white"), "change");
    expect(get_json("members/Ana"), "{'ratings':[{'rating':%lld,'losses':3}]}", (long long)rating);
}

static void only_members_play_rated_from_the_usual_start_and_only_once_both_have_moved(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bo = member("Bo"), *cy = guest("Cy");
    expect_refused(ask(cy, "'type':'create'," RATED), "rated-for-members");
    expect_refused(ask(ana, "'type':'create','rated':true,'setup':{'variant':'space','stars':'c3'}"),
                   "rated-set-up");
    expect_refused(
        ask(ana, "'type':'create','rated':true,'setup':{'variant':'chess','fen':'4k3/8/8/8/8/8/8/R3K3 w'}"),
        "rated-set-up");
    expect_error(ask(ana, "'type':'create','listed':true," RATED), "invalid");
    json_t *seat = create(ana, RATED);
    expect_refused(
        ask(cy, "'type':'join','game':'%s','invitation':'%s'", ana->game, string_at(seat, "invitation")),
        "rated-for-members");
    join(bo, seat);
    own_move(ana, ana->game, 0, "e4");
    expect_ok(own_act(bo, ana->game, "resign"));
    play_out(begin_between(ana, bo, BLITZ ",'colour':'white'"), ana, bo, bo);
    expect(get_json("members/Ana"), "{'ratings':[]}");
}

static void a_rematch_is_rated_too(void **state) {
    (void)state;
    Client *ana = member("Ana"), *bo = member_at(far_node(), "Bo");
    const char *game = begin_between(ana, bo, RATED);
    play_out(game, ana, bo, NULL);
    expect_ok(own_act(ana, game, "offer-rematch"));
    expect_ok(own_act(bo, game, "offer-rematch"));
    const char *next = string_at(game_of(game), "next");
    expect(ask(ana, "'type':'follow','topic':'mine'"),
           "{'games':[{'game':'%s','colour':'black','rated':true}]}", next);
    play_out(next, bo, ana, bo);
    expect(get_json("leaderboard?variant=chess&limit=1"),
           "{'players':[{'rank':1,'name':'Ana','wins':1,'draws':1}]}");
    expect(get_json("leaderboard?variant=chess&after=%s",
                    string_at(get_json("leaderboard?variant=chess&limit=1"), "next")),
           "{'players':[{'rank':2,'name':'Bo'}],'next':null}");
    expect(get_json("leaderboard"), "{'variant':'spherical','players':[]}");
    expect(get_json("leaderboard?variant=chess&account=bot"), "{'players':[]}");
    ban("Ana");
    expect(get_json("leaderboard?variant=chess"), "{'players':[{'name':'Bo'}]}");
}

static void a_game_by_invitation_is_listed_only_if_its_creator_says_so(void **state) {
    (void)state;
    Browser browser = signed_up("Ana");
    Client *ana = connect_at(&node, &browser), *bo = guest("Bo");
    const char *hidden = begin_between(ana, bo, CHESS ",'colour':'white'"),
               *shown = begin_between(ana, bo, CHESS ",'colour':'white','public':true"),
               *listed = begin_between(ana, bo, CHESS ",'listed':true");
    create(ana, CHESS ",'listed':true");
    play_out(hidden, ana, bo, bo);
    play_out(shown, ana, bo, bo);
    expect(get_json("games"), "{'games':[{'game':'%s'},{'game':'%s'}],'next':null}", listed, shown);
    expect(get_json("games?status=playing&limit="), "{'games':[{'game':'%s'}]}", listed);
    expect(get_json("games?after=%s", string_at(get_json("games?limit=1"), "next")),
           "{'games':[{'game':'%s'}]}", shown);
    expect(get_json("games?member=%%41na"), "{'games':[{'game':'%s','colour':'white'}]}", shown);
    expect(get_json("members/Ana"), "{'games':[{'game':'%s'}]}", shown);
    expect(get_as(&browser, "members/Ana"), "{'games':[{'game':'%s'},{'game':'%s'}]}", shown, hidden);
    const char *pgn = get("members/Ana.pgn", 200);
    assert_true(strstr(pgn, shown) && !strstr(pgn, hidden) && strstr(pgn, text("[WhiteAccount 'member']")) &&
                !strstr(pgn, "BlackAccount"));
    expect(ask(bo, "'type':'follow','topic':'activity'"), "{'live':[{'game':'%s'}],'recent':[{'game':'%s'}]}",
           listed, shown);
}

static void a_bad_parameter_is_refused(void **state) {
    (void)state;
    static const char *const paths[] = {"games?limit=0",         "games?limit=101",
                                        "games?limit=x",         "games?limit=99999999999999999999",
                                        "games?after=7",         "games?status=waiting",
                                        "games?limit=1&limit=2", "games?member=%ff",
                                        "games?member=a%00b",    "leaderboard?variant=draughts",
                                        "events?status=soon"};
    for (size_t i = 0; i < COUNT(paths); i++)
        get(paths[i], 400);
    static const char *const missing[] = {"members/nobody",     "members/\xff", "members/",
                                          "events/none",        "events/a/b",   "events/x.txt",
                                          "games?member=Nobody"};
    for (size_t i = 0; i < COUNT(missing); i++)
        get(missing[i], 404);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(a_result_changes_both_ratings_once),
        GAMES_TEST(games_that_end_in_one_commit_count_in_turn),
        GAMES_TEST(only_members_play_rated_from_the_usual_start_and_only_once_both_have_moved),
        GAMES_TEST(a_rematch_is_rated_too),
        GAMES_TEST(a_game_by_invitation_is_listed_only_if_its_creator_says_so),
        GAMES_TEST(a_bad_parameter_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
