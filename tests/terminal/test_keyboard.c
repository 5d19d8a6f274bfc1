// Games typed at a terminal.
#include "player.h"

#define CTRL_C "\003"
#define CTRL_D "\004"
#define UP_ARROW "\033[A"
#define BACKSPACE "\177"

static const char *answer(const char *keys, const char *next_prompt) {
    press(keys);
    return wait_for(next_prompt);
}

static void a_whole_game_from_the_menu_to_the_save(void **state) {
    (void)state;
    sit_down(FLAGS("--black", "human"), NULL, NULL);
    assert_has(wait_for("Game [1]> "), "1  Spherical Chess");
    assert_has(answer("9\r", "Game [1]> "), "number or the name");
    assert_has(answer("chess\r", "White> "), "♚");
    assert_has(answer("f3\r", "Black> "), "\033[48;5;");
    answer("e5\r", "White> ");
    answer("g4\r", "Black> ");
    assert_has(answer("qh4\r", "leave)> "), "Black wins by checkmate");
    assert_has(answer("e4\r", "leave)> "), "The game is over");
    answer("undo\r", "Black> ");
    answer("qh4\r", "leave)> ");
    answer("save\r", "leave)> ");
    press("\r");
    assert_int_equal(wait_for_exit(), 0);
    assert_has(contents_of("orrery.pgn"), "1. f3 e5 2. g4 Qh4# 0-1");
}

static void enter_takes_the_default_game_and_the_computer_replies(void **state) {
    (void)state;
    sit_down(FLAGS("--level", "1"), NULL, NULL);
    wait_for("Game [1]> ");
    assert_has(answer("\r", "White> "), "north pole");
    press("e4\r");
    wait_for("1... ");
    wait_for("White> ");
    press(CTRL_D);
    assert_int_equal(wait_for_exit(), 0);
    assert_true(terminal_is_restored());
}

static void tab_completes_and_lines_can_be_edited(void **state) {
    (void)state;
    sit_down(TWO_HUMANS("chess"), NULL, NULL);
    wait_for("White> ");
    assert_has(answer("N\t", "White> "), "Nh3");
    assert_has(answer("f\t\r", "Black> "), "1. Nf3");
    assert_has(answer("d5" BACKSPACE BACKSPACE "nc\t\r", "White> "), "1... Nc6");
    assert_has(answer("un\t\r", "Black> "), "Took back Nc6");
    assert_has(answer(UP_ARROW "\r", "White> "), "Took back Nf3");
}

static void resigning_is_confirmed_and_undone_alone(void **state) {
    (void)state;
    sit_down(FLAGS("--variant", "chess", "--level", "1", "--pgn", "game.pgn"), NULL, NULL);
    wait_for("White> ");
    answer("e4\r", "1... ");
    wait_for("White> ");
    answer("resign\r", "[y/N]> ");
    assert_has(answer("\r", "White> "), "The game goes on");
    answer("resign\r", "[y/N]> ");
    assert_has(answer("y\r", "(undo, save"), "0-1");
    assert_has(answer("undo\r", "White> "), "Took back the resignation");
    assert_has(contents_of("game.pgn"), "[Result \"*\"]");
    assert_has(contents_of("game.pgn"), "1. e4 ");
    assert_has(answer("undo\r", "White> "), " and e4.");
}

static void no_undo_is_offered_before_the_first_move(void **state) {
    (void)state;
    sit_down(TWO_HUMANS("chess"), NULL, NULL);
    wait_for("White> ");
    answer("resign\r", "[y/N]> ");
    assert_lacks(answer("yes\r", "leave)> "), "undo");
    assert_has(answer("e4\r", "leave)> "), "You can still save or quit");
}

static void ctrl_c_at_the_prompt_keeps_the_game_and_the_terminal(void **state) {
    (void)state;
    sit_down(TWO_HUMANS("space", "--pgn", "game.pgn"), NULL, NULL);
    wait_for("White> ");
    answer("e4\r", "Which> ");
    answer("b\r", "Black> ");
    assert_has(contents_of("game.pgn"), "1. e4/B *");
    press("e5" CTRL_C);
    assert_int_equal(wait_for_exit(), 0);
    assert_true(terminal_is_restored());
    assert_has(contents_of("game.pgn"), "1. e4/B *");
}

static void ctrl_c_stops_the_computer(void **state) {
    (void)state;
    sit_down(FLAGS("--variant", "chess", "--white", "computer", "--level", "10", "--pgn", "game.pgn"), NULL,
             NULL);
    wait_for("Thinking");
    press(CTRL_C);
    assert_int_equal(wait_for_exit(), 0);
    assert_has(contents_of("game.pgn"), "[Result \"*\"]");
}

static void the_board_is_plain_where_it_has_to_be(void **state) {
    (void)state;
    static const char *const settings[][2] = {{"NO_COLOR", "1"}, {"TERM", "dumb"}, {"LC_ALL", "C"}};
    for (size_t index = 0; index < sizeof settings / sizeof *settings; index++) {
        sit_down(TWO_HUMANS("chess"), settings[index][0], settings[index][1]);
        const char *screen = wait_for("White> ");
        assert_has(screen, "8  r  n  b  q  k  b  n  r");
        assert_lacks(screen, "\033[48");
        press("quit\r");
        assert_int_equal(wait_for_exit(), 0);
    }
}

static void ctrl_d_is_kept_while_the_computer_thinks(void **state) {
    (void)state;
    sit_down(FLAGS("--variant", "chess", "--white", "computer", "--black", "human", "--level", "10"), NULL,
             NULL);
    wait_for("Thinking");
    press(CTRL_D);
    assert_int_equal(wait_for_exit(), 0);
    assert_true(terminal_is_restored());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_whole_game_from_the_menu_to_the_save),
        PLAY_TEST(enter_takes_the_default_game_and_the_computer_replies),
        PLAY_TEST(tab_completes_and_lines_can_be_edited),
        PLAY_TEST(resigning_is_confirmed_and_undone_alone),
        PLAY_TEST(no_undo_is_offered_before_the_first_move),
        PLAY_TEST(ctrl_c_at_the_prompt_keeps_the_game_and_the_terminal),
        PLAY_TEST(ctrl_c_stops_the_computer),
        PLAY_TEST(the_board_is_plain_where_it_has_to_be),
        PLAY_TEST(ctrl_d_is_kept_while_the_computer_thinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
