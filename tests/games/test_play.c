// Moves and actions.
#include "support.h"

static void a_game_is_played_to_mate_before_an_onlooker(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    Client *onlooker = enter(NULL);
    play(pair, "f3 e7e5");
    expect(ask(onlooker, "'type':'watch','game':'%s'", pair.id), "{'type':'watching','colour':null}");
    expect(latest(onlooker, "game"),
           "{'status':'playing','ply':2,'from':0,'moves':['f2f3','e7e5'],'turn':'white',"
           "'clock':null,'clockMs':null,'ticking':null,'deadline':null,'result':'*','ending':null,'sentence':"
           "''}");
    play(pair, "g4 Qh4");
    expect(latest(onlooker, "game"),
           "{'status':'over','ply':4,'from':3,'moves':['d8h4'],'result':'0-1','winner':'black',"
           "'ending':'checkmate','sentence':'Black wins by checkmate',"
           "'fen':'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3'}");
    expect_ok(move(pair.black, 3, "d8h4"));
    expect_error(move(pair.white, 4, "a3"), "illegal");
    GamesFigures figures = protocol_figures(node.protocol);
    assert_true(figures.moves == 4 && figures.games_created == 1 && figures.games_finished == 1);
    assert_true(figures.games_playing == 0 && figures.games_waiting == 0 &&
                protocol_error_replies(node.protocol) == 1);
}

static void each_variant_is_judged_by_its_own_rules(void **state) {
    (void)state;
    Pair space = begin("'setup':{'variant':'space','stars':'-'}");
    expect(move(space.white, 0, "e3/C"),
           "{'code':'illegal','message':'a first move must transfer to level B'}");
    play(space, "e4/B");
    expect(game_of(space.id), "{'setup':{'variant':'space','stars':'-'},'moves':['Ce2Be4']}");
    Pair sphere = begin("'setup':{'variant':'spherical'}");
    play(sphere, "a4 h5 axh5");
    expect(game_of(sphere.id), "{'moves':['a2a4','h7h5','a4h5']}");
}

static void wrong_moves_are_refused(void **state) {
    (void)state;
    Client *alone = enter(NULL);
    create(alone, CHESS ",'colour':'white'");
    expect_error(move(alone, 0, "e4"), "illegal");
    Pair pair = begin(CHESS);
    expect_error(move(pair.black, 0, "e4"), "not-your-turn");
    expect_error(move(pair.white, 0, "e5"), "illegal");
    expect_error(move(pair.white, 0, "\\u202e%n"), "illegal");
    expect_error(move(pair.white, 1, "e4"), "stale");
    expect_error(move(pair.white, -1, "e4"), "malformed");
    expect_error(ask(pair.white, "'type':'move','game':'%s','ply':0,'move':'e4'", pair.id), "malformed");
    pair.white->secret = alone->secret;
    expect_error(move(pair.white, 0, "e4"), "forbidden");
    expect_error(act(pair.white, "resign"), "forbidden");
    pair.white->game = "nowhere";
    expect_error(move(pair.white, 0, "e4"), "not-found");
    expect(game_of(pair.id), "{'ply':0,'status':'playing'}");
}

static void a_repeat_is_harmless_and_replies_come_in_order(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    json_array_clear(pair.white->inbox);
    post_move(pair.white, 0, "e4");
    post_move(pair.white, 0, "e2e4");
    post_move(pair.white, 0, "d4");
    reply_to(pair.white, post(pair.white, text("'type':'unwatch','game':'%s'", pair.id)));
    expect(pair.white->inbox,
           "[{'type':'ok'},{'type':'game','ply':1},{'type':'ok'},{'code':'stale'},{'type':'ok'}]");
    play(pair, "e5 Nf3");
    expect_ok(move(pair.white, 0, "e4"));
    expect_error(move(pair.black, 0, "e4"), "stale");
    expect(latest(pair.white, "game"), "{'ply':1}");
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5','g1f3']}");
}

static void resigning_and_aborting(void **state) {
    (void)state;
    Pair early = begin(CHESS), late = begin(CHESS);
    play(early, "e4");
    expect_ok(act(early.black, "abort"));
    expect(latest(early.white, "game"), "{'status':'over','ending':'aborted','result':'*','winner':null}");
    expect_error(act(early.black, "abort"), "illegal");
    expect_error(move(early.black, 1, "e5"), "illegal");
    play(late, "e4 e5");
    expect_error(act(late.white, "abort"), "illegal");
    expect_error(act(late.white, "sulk"), "malformed");
    expect_error(ask(late.white, "'type':'act','game':'%s','secret':'%s','action':'resign','ply':1", late.id,
                     late.white->secret),
                 "stale");
    expect_ok(act(late.white, "resign"));
    expect(latest(late.black, "game"), "{'ending':'resignation','result':'0-1','from':2,'moves':[]}");
    expect_error(act(late.black, "resign"), "illegal");
}

static void draws_are_offered_declined_and_agreed(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    expect_error(act(pair.black, "accept-draw"), "illegal");
    expect_ok(act(pair.white, "offer-draw"));
    expect_error(act(pair.white, "accept-draw"), "illegal");
    play(pair, "e4");
    expect(latest(pair.black, "game"), "{'drawOffer':'white'}");
    play(pair, "e5");
    expect(latest(pair.black, "game"), "{'drawOffer':null}");
    expect_ok(act(pair.white, "offer-draw"));
    expect_ok(act(pair.black, "decline-draw"));
    expect(latest(pair.white, "game"), "{'drawOffer':null}");
    expect_ok(act(pair.black, "offer-draw"));
    expect_ok(act(pair.white, "accept-draw"));
    expect(latest(pair.black, "game"), "{'ending':'agreement','result':'1/2-1/2','drawOffer':null}");
}

static void a_repetition_is_claimed_even_after_a_restart(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    play(pair, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    expect_error(act(pair.white, "claim-draw"), "illegal");
    restart_after(0);
    pair = come_back(pair);
    play(pair, "Ng8");
    expect(latest(pair.white, "game"), "{'claimable':'threefold'}");
    expect_ok(act(pair.white, "claim-draw"));
    expect(latest(pair.black, "game"), "{'ending':'threefold','claimable':null}");
}

static int post_claiming_move(Client *client, int ply, const char *move) {
    return post(client, text("'type':'move','game':'%s','secret':'%s','ply':%d,'move':'%s','claim':true",
                             client->game, client->secret, ply, move));
}

static void a_move_that_carries_a_claim_beats_the_quickest_reply(void **state) {
    (void)state;
    static const struct {
        const char *setup, *before, *move, *reply, *ending;
    } CASES[] = {
        {"'variant':'chess'", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8", "e4", "threefold"},
        {"'variant':'spherical'", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8", "e4", "threefold"},
        {"'variant':'chess','fen':'4k3/8/8/8/8/8/P7/4K3 w - - 98 80'", "Kd1", "Kd8", "a3", "fifty"},
        {"'variant':'space','fen':'4k3/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/P7/4K3 w - - 98 80'",
         "Kd1/C", "Kd8/A", "a3/C", "fifty"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Pair pair = begin(text("'setup':{%s}", CASES[i].setup));
        play(pair, CASES[i].before);
        int ply = (int)number_at(game_of(pair.id), "ply");
        json_array_clear(pair.black->inbox);
        post_claiming_move(pair.black, ply, CASES[i].move);
        expect_error(move(pair.white, ply + 1, CASES[i].reply), "illegal");
        expect(pair.black->inbox,
               "[{'type':'ok'},{'ply':%d,'ending':'%s','result':'1/2-1/2','claimable':null}]", ply + 1,
               CASES[i].ending);
        expect_ok(reply_to(pair.black, post_claiming_move(pair.black, ply, CASES[i].move)));
        expect(game_of(pair.id), "{'ply':%d,'ending':'%s'}", ply + 1, CASES[i].ending);
        assert_int_equal(protocol_figures(node.protocol).games_finished, i + 1);
    }
}

static void a_claim_that_the_move_does_not_bring_about_is_dropped(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    play(pair, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    expect_error(reply_to(pair.white, post_claiming_move(pair.white, 8, "e5")), "illegal");
    expect_error(ask(pair.white, "'type':'move','game':'%s','secret':'%s','ply':8,'move':'e4','claim':1",
                     pair.id, pair.white->secret),
                 "malformed");
    expect(game_of(pair.id), "{'status':'playing','ply':8,'claimable':'threefold'}");
    for (int i = 0; i < 2; i++)
        expect_ok(reply_to(pair.white, post_claiming_move(pair.white, 8, "e4")));
    expect(game_of(pair.id), "{'status':'playing','ply':9,'claimable':null,'drawOffer':null}");
}

static void moves_are_taken_back_by_consent(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    play(pair, "e4");
    expect_error(act(pair.black, "ask-takeback"), "illegal");
    expect_error(act(pair.black, "accept-takeback"), "illegal");
    expect_ok(act(pair.white, "ask-takeback"));
    expect_error(act(pair.white, "accept-takeback"), "illegal");
    expect(latest(pair.black, "game"), "{'takeback':'white'}");
    play(pair, "e5");
    expect(latest(pair.black, "game"), "{'takeback':null}");
    expect_ok(act(pair.black, "ask-takeback"));
    expect_ok(act(pair.white, "decline-takeback"));
    expect(latest(pair.black, "game"), "{'takeback':null,'ply':2}");
    play(pair, "Nf3 Nc6");
    expect_ok(act(pair.white, "ask-takeback"));
    expect_ok(act(pair.black, "accept-takeback"));
    expect(latest(pair.white, "game"), "{'takeback':null,'ply':2,'from':2,'moves':[],'turn':'white'}");
    expect_ok(act(pair.black, "ask-takeback"));
    expect_ok(act(pair.white, "accept-takeback"));
    play(pair, "c5");
    expect(game_of(pair.id), "{'moves':['e2e4','c7c5']}");
}

static void a_rematch_changes_colours_and_keeps_secrets(void **state) {
    (void)state;
    Pair pair = begin(BLITZ ",'name':'first'");
    expect_error(act(pair.white, "offer-rematch"), "illegal");
    act(pair.white, "resign");
    expect_error(act(pair.black, "decline-rematch"), "illegal");
    expect_ok(act(pair.white, "offer-rematch"));
    expect(latest(pair.black, "game"), "{'rematch':'white','next':null}");
    expect_ok(act(pair.black, "decline-rematch"));
    expect_ok(act(pair.black, "offer-rematch"));
    expect(latest(pair.white, "game"), "{'rematch':'black','next':null}");
    expect_ok(act(pair.white, "offer-rematch"));
    Pair next = come_back((Pair){pair.black, pair.white, string_at(latest(pair.black, "game"), "next")});
    expect_ok(act(pair.white, "offer-rematch"));
    assert_int_equal(protocol_figures(node.protocol).games_created, 2);
    play(next, "e4");
    expect(game_of(next.id),
           "{'status':'playing','clock':{'initialMs':60000},'players':{'black':{'name':'first'}}}");
}

static void show(Client *client, const char *attitude) {
    post(client, text("'type':'view','game':'%s','secret':'%s','attitude':%s", client->game, client->secret,
                      attitude));
}

static void only_the_player_to_move_turns_the_globe(void **state) {
    (void)state;
    Pair pair = begin("'setup':{'variant':'spherical'}");
    json_array_clear(pair.white->inbox);
    json_array_clear(pair.black->inbox);
    show(pair.black, "[0,0,0,1]");
    show(pair.white, "[0,0,0,2]");
    show(pair.white, "[0,0,1]");
    show(pair.white, "[0,0,'0',1]");
    show(pair.white, "[0,0.6,0,0.8]");
    expect(pair.white->inbox, "[]");
    expect(pair.black->inbox, "[{'type':'view','game':'%s','colour':'white','attitude':[0.0,0.6,0.0,0.8]}]",
           pair.id);
}

static void the_pgn_has_names_clocks_and_the_ending(void **state) {
    (void)state;
    Pair pair = begin(BLITZ ",'name':'a\\\"] \\\\ é'");
    play(pair, "e4 e5");
    node.now += 5000;
    play(pair, "Nf3");
    act(pair.black, "resign");
    restart_after(0);
    const char *pgn = get(text("games/%s.pgn", pair.id), 200);
    assert_non_null(strstr(pgn, "[White \"a\\\"] \\\\ é\"]\n[Black \"?\"]\n[Result \"1-0\"]\n"));
    assert_non_null(strstr(pgn, "[TimeControl \"60+2\"]\n[Termination \"normal\"]\n"));
    assert_non_null(
        strstr(pgn, "1. e4 {[%clk 0:01:00]} 1... e5 {[%clk 0:01:00]} 2. Nf3 {[%clk 0:00:57]} 1-0"));
    static const char *const ENDS[] = {".json", "x", "/", ".pgn.pgn"};
    for (size_t i = 0; i < COUNT(ENDS); i++)
        assert_non_null(strstr(get(text("games/%s%s", pair.id, ENDS[i]), 404), "not-found"));
    get("games/", 404);
    get("", 404);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(a_game_is_played_to_mate_before_an_onlooker),
        GAMES_TEST(each_variant_is_judged_by_its_own_rules),
        GAMES_TEST(wrong_moves_are_refused),
        GAMES_TEST(a_repeat_is_harmless_and_replies_come_in_order),
        GAMES_TEST(resigning_and_aborting),
        GAMES_TEST(draws_are_offered_declined_and_agreed),
        GAMES_TEST(a_repetition_is_claimed_even_after_a_restart),
        GAMES_TEST(a_move_that_carries_a_claim_beats_the_quickest_reply),
        GAMES_TEST(a_claim_that_the_move_does_not_bring_about_is_dropped),
        GAMES_TEST(moves_are_taken_back_by_consent),
        GAMES_TEST(a_rematch_changes_colours_and_keeps_secrets),
        GAMES_TEST(only_the_player_to_move_turns_the_globe),
        GAMES_TEST(the_pgn_has_names_clocks_and_the_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
