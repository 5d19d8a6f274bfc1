// Searches on several threads. `make test` runs these under ThreadSanitizer too, where a race spoils the
// engine's exit status, so they are kept short.
#include "uci_support.h"

static void open_with_threads(Dialogue *engine, int threads) {
    dialogue_open(engine, ORRERY);
    say(engine, "setoption name Hash value 1\nsetoption name Threads value %d", threads);
}

static void stop_ends_every_thread_in_each_game(void **state) {
    (void)state;
    const char *variants[] = {"chess", "spherical", "space"};
    Dialogue engine;
    open_with_threads(&engine, 4);
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        say(&engine, "setoption name UCI_Variant value %s\ngo infinite", variants[i]);
        hear_after(&engine, "info depth 5 ");
        assert_ready_before_any_best_move(&engine);
        say(&engine, "stop");
        play_best_move(&engine);
        say(&engine, "go infinite\nstop");
        play_best_move(&engine);
    }
    dialogue_close(&engine);
}

static void ponderhit_hands_every_thread_to_the_clock(void **state) {
    (void)state;
    Dialogue engine;
    open_with_threads(&engine, 3);
    say(&engine, "go ponder wtime 100 btime 100");
    hear_after(&engine, "info depth 5 ");
    assert_ready_before_any_best_move(&engine);
    say(&engine, "ponderhit");
    play_best_move(&engine);
    say(&engine, "go ponder movetime 10\nponderhit");
    play_best_move(&engine);
    say(&engine, "go ponder wtime 100 btime 100\nstop");
    play_best_move(&engine);
    dialogue_close(&engine);
}

static void options_change_between_searches(void **state) {
    (void)state;
    const char *changes[] = {"setoption name Threads value 4", "setoption name MultiPV value 3",
                             "setoption name Hash value 2",    "ucinewgame",
                             "setoption name Threads value 2", "setoption name Skill Level value 3"};
    Dialogue engine;
    open_with_threads(&engine, 2);
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        // The change arrives while the search is still running.
        say(&engine, "go nodes 10000\n%s", changes[i]);
        play_best_move(&engine);
    }
    say(&engine, "go depth 2");
    play_best_move(&engine);
    dialogue_close(&engine);
}

static void quit_ends_a_search(void **state) {
    (void)state;
    Dialogue engine;
    open_with_threads(&engine, 2);
    say(&engine, "go ponder");
    hear_after(&engine, "info depth 3 ");
    dialogue_close(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stop_ends_every_thread_in_each_game),
        cmocka_unit_test(ponderhit_hands_every_thread_to_the_clock),
        cmocka_unit_test(options_change_between_searches),
        cmocka_unit_test(quit_ends_a_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
