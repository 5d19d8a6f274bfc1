// --pgn and `save`: whatever goes wrong, nothing that was saved is lost.
#include "player.h"

#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char earlier_game[] = "[Event \"Earlier\"]\n\n1. d4 d5 1/2-1/2";

static void assert_no_temporary_file(void) {
    glob_t found;
    assert_int_equal(glob(".orrery-*", 0, NULL, &found), GLOB_NOMATCH);
    globfree(&found);
}

static void the_file_follows_moves_and_undos(void **state) {
    (void)state;
    Outcome game =
        play_script(TWO_HUMANS("chess", "--pgn", "game.pgn"), "e4\ne5\nundo\nc5\nsave ./game.pgn\nd4\n");
    assert_int_equal(game.status, 0);
    assert_has(contents_of("game.pgn"), "1. e4 c5 2. d4 *");
    assert_int_equal(occurrences(contents_of("game.pgn"), "[Event "), 1);
    assert_no_temporary_file();
}

static void earlier_games_and_permissions_are_kept(void **state) {
    (void)state;
    put_file("games.pgn", earlier_game);
    assert_int_equal(chmod("games.pgn", 0640), 0);
    play_script(TWO_HUMANS("chess", "--pgn", "games.pgn"), "e4\n");
    play_script(TWO_HUMANS("chess"), "e4\nsave games.pgn\ne5\nsave\n");
    const char *games = contents_of("games.pgn");
    assert_memory_equal(games, earlier_game, strlen(earlier_game));
    assert_has(games, "1/2-1/2\n\n[Event ");
    assert_has(games, "1. e4 *");
    assert_has(games, "1. e4 e5 *");
    assert_int_equal(occurrences(games, "[Event "), 3);
    struct stat status;
    assert_int_equal(stat("games.pgn", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void a_file_of_another_kind_is_left_alone(void **state) {
    (void)state;
    put_file("letter.txt", "Dear Ada,\n");
    Outcome game = play_script(TWO_HUMANS("chess", "--pgn", "letter.txt"), "e4\n");
    assert_int_equal(game.status, 1);
    assert_has(game.err, "other than PGN");
    assert_string_equal(contents_of("letter.txt"), "Dear Ada,\n");
}

static void a_bad_path_is_found_before_play(void **state) {
    (void)state;
    static const char *const paths[] = {"missing/game.pgn", ".", "", "loop"};
    assert_int_equal(symlink("loop", "loop"), 0);
    for (size_t index = 0; index < sizeof paths / sizeof *paths; index++) {
        Outcome game = play_script(TWO_HUMANS("chess", "--pgn", paths[index]), "e4\n");
        assert_int_equal(game.status, 1);
        assert_has(game.err, "cannot save");
        assert_string_equal(game.out, "");
    }
}

static void a_failed_save_does_not_end_the_game(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("chess"), "save missing/game.pgn\ne4\nsave two words.pgn\n");
    assert_has(game.err, "cannot save to 'missing/game.pgn'");
    assert_has(contents_of("two words.pgn"), "1. e4 *");
}

static void a_link_is_followed_and_stays_a_link(void **state) {
    (void)state;
    assert_int_equal(mkdir("links", 0755), 0);
    assert_int_equal(symlink("../game.pgn", "links/latest"), 0);
    play_script(TWO_HUMANS("chess", "--pgn", "links/latest"), "e4\n");
    assert_has(contents_of("game.pgn"), "1. e4 *");
    struct stat status;
    assert_int_equal(lstat("links/latest", &status), 0);
    assert_true(S_ISLNK(status.st_mode));
}

static void a_full_disk_keeps_the_last_good_file(void **state) {
    (void)state;
    play_script(TWO_HUMANS("chess", "--pgn", "sample.pgn"), "e4\n");
    limit_file_size(strlen(contents_of("sample.pgn")));
    sit_down(TWO_HUMANS("chess", "--pgn", "game.pgn"), NULL, NULL);
    wait_for("White> ");
    press("e4\re5\r");
    wait_for("cannot save to 'game.pgn'");
    wait_for("White> ");
    press("quit\r");
    assert_int_equal(wait_for_exit(), 1);
    assert_has(contents_of("game.pgn"), "1. e4 *");
    assert_no_temporary_file();
}

static void stdout_gets_the_game_once(void **state) {
    (void)state;
    // The second is the very file that stdout has been sent to.
    static const char *const names[] = {"-", "stdout"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        Outcome game = play_script(TWO_HUMANS("chess", "--pgn", names[index]), "e4\ne5\n");
        assert_int_equal(game.status, 0);
        assert_has(game.out, "[P]");
        assert_has(game.out, "1. e4 e5 *");
        assert_int_equal(occurrences(game.out, "[Event "), 1);
    }
}

static void a_named_pipe_is_written_to_and_not_replaced(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_int_equal(play_script(TWO_HUMANS("chess", "--pgn", "pipe"), "e4\n").status, 0);
    char received[1024] = "";
    assert_true(read(reader, received, sizeof received - 1) > 0);
    close(reader);
    assert_has(received, "1. e4 *");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_file_follows_moves_and_undos),
        PLAY_TEST(earlier_games_and_permissions_are_kept),
        PLAY_TEST(a_file_of_another_kind_is_left_alone),
        PLAY_TEST(a_bad_path_is_found_before_play),
        PLAY_TEST(a_failed_save_does_not_end_the_game),
        PLAY_TEST(a_link_is_followed_and_stays_a_link),
        PLAY_TEST(a_full_disk_keeps_the_last_good_file),
        PLAY_TEST(stdout_gets_the_game_once),
        PLAY_TEST(a_named_pipe_is_written_to_and_not_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
