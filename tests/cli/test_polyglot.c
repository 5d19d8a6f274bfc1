// The engine behind PolyGlot, which speaks XBoard's protocol to us and UCI to it, and checks its moves.
#include "process.h"

#include <string.h>

static void open_polyglot(Dialogue *polyglot) {
    // PolyGlot splits the command at spaces unless it is quoted.
    static const char command[] = "\"" ORRERY "\" uci";
    dialogue_open_with(polyglot, (const char *[]){POLYGLOT, "-noini", "-ec", command, NULL});
    say(polyglot, "xboard\nprotover 2");
    assert_true(starts_with(hear_after(polyglot, "feature myname="), "\"Orrery"));
    hear_after(polyglot, "feature done=1");
}

// The next move, or the result with which PolyGlot ends the game.
static const char *hear_move_or_result(Dialogue *polyglot) {
    for (;;) {
        const char *line = hear(polyglot);
        if (strstr(line, "llegal") || strstr(line, "resign") || starts_with(line, "Error"))
            fail_msg("PolyGlot said '%s'", line);
        if (starts_with(line, "move ") || strchr(line, '{'))
            return line;
    }
}

static void a_game_is_played_to_its_end(void **state) {
    (void)state;
    Dialogue polyglot;
    open_polyglot(&polyglot);
    say(&polyglot, "new\neasy\nsd 2");
    int plies = 0;
    for (bool over = false; !over; plies++) {
        say(&polyglot, "go");
        assert_true(starts_with(hear_move_or_result(&polyglot), "move "));
        // A result comes straight after the move that brings it, and so before the pong.
        say(&polyglot, "force\nping 1");
        while (!starts_with(hear(&polyglot), "pong"))
            over = over || strchr(polyglot.line, '{');
    }
    assert_true(plies >= 8);
    dialogue_close(&polyglot);
}

static void pondering_survives_a_hit_and_a_miss(void **state) {
    (void)state;
    Dialogue polyglot;
    open_polyglot(&polyglot);
    say(&polyglot, "new\nhard\nsd 4\nlevel 40 5 0\ntime 30000\notim 30000\nforce\n"
                   "setboard 2r3k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1\ngo");
    assert_string_equal(hear_move_or_result(&polyglot), "move e2e8");
    say(&polyglot, "hint");
    say(&polyglot, "usermove %s", hear_after(&polyglot, "Hint: "));
    assert_true(starts_with(hear_move_or_result(&polyglot), "move "));
    assert_string_equal(hear_move_or_result(&polyglot), "1-0 {White mates}");

    say(&polyglot, "new\nsd 4\ngo");
    assert_true(starts_with(hear_move_or_result(&polyglot), "move "));
    say(&polyglot, "hint");
    bool expected = strcmp(hear_after(&polyglot, "Hint: "), "h5") == 0;
    say(&polyglot, "usermove %s", expected ? "a7a5" : "h7h5");
    assert_true(starts_with(hear_move_or_result(&polyglot), "move "));
    dialogue_close(&polyglot);
}

static void an_analysis_shows_the_mate(void **state) {
    (void)state;
    Dialogue polyglot;
    open_polyglot(&polyglot);
    say(&polyglot, "new\nforce\npost\nsetboard 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\nanalyze");
    while (!strstr(hear(&polyglot), " Ra8#"))
        assert_false(starts_with(polyglot.line, "move "));
    say(&polyglot, "exit\nsd 2\ngo");
    assert_string_equal(hear_move_or_result(&polyglot), "move a1a8");
    dialogue_close(&polyglot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_to_its_end),
        cmocka_unit_test(pondering_survives_a_hit_and_a_miss),
        cmocka_unit_test(an_analysis_shows_the_mate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
