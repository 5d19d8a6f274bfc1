// Searches on several threads. `make test` runs these under ThreadSanitizer too, where a race spoils the
// engine's exit status, so they are kept short.
#include "uci_support.h"

#include <dirent.h>
#include <string.h>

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

// An infinite search that has reported, and has given no move, is certainly running.
static void start_endless_search(Dialogue *engine) {
    say(engine, "go infinite");
    hear_after(engine, "info depth 5 ");
    assert_ready_before_any_best_move(engine);
}

// Waits for a search's move, and returns its last report: that of its lowest-ranked line.
static const char *last_report(Dialogue *engine) {
    static char report[sizeof engine->line];
    report[0] = '\0';
    while (!starts_with(hear(engine), "bestmove "))
        memcpy(report, engine->line, sizeof report);
    return report;
}

// For a line that replaces the engine or clears it, and so must end the search as `stop` would.
static void end_search_with(Dialogue *engine, const char *line) {
    say(engine, "%s\nisready", line);
    while (!starts_with(hear(engine), "bestmove "))
        assert_true(starts_with(engine->line, "info depth "));
    assert_string_equal(hear(engine), "readyok");
}

static int threads_of(const Dialogue *engine) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", (int)engine->pid);
    DIR *tasks = opendir(path);
    assert_non_null(tasks);
    int count = 0;
    for (const struct dirent *task; tasks && (task = readdir(tasks));)
        count += task->d_name[0] != '.';
    if (tasks)
        closedir(tasks);
    return count;
}

static void threads_set_in_mid_search_run_the_next(void **state) {
    (void)state;
    Dialogue engine;
    open_with_threads(&engine, 2);
    start_endless_search(&engine);
    int with_two = threads_of(&engine);
    end_search_with(&engine, "setoption name Threads value 4");
    start_endless_search(&engine);
    assert_int_equal(threads_of(&engine), with_two + 2);
    dialogue_close(&engine);
}

// Only one thread searches repeatably, so that is how the effect is seen.
static void hash_and_a_new_game_in_mid_search_give_a_fresh_table(void **state) {
    (void)state;
    long long full_of_1 = final_field("setoption name Hash value 1\ngo depth 7\n", " hashfull ");
    long long full_of_4 = final_field("setoption name Hash value 4\ngo depth 7\n", " hashfull ");
    long long nodes = final_field("setoption name Hash value 4\ngo depth 7\n", " nodes ");
    assert_true(full_of_4 < full_of_1);
    for (int threads = 1; threads <= 2; threads++) {
        Dialogue engine;
        open_with_threads(&engine, threads);
        const char *lines[] = {"setoption name Hash value 4", "ucinewgame"};
        for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
            start_endless_search(&engine);
            end_search_with(&engine, lines[i]);
            say(&engine, "go depth 7");
            const char *report = last_report(&engine);
            assert_int_equal(field(report, "info depth "), 7);
            if (threads == 1) {
                assert_int_equal(field(report, " hashfull "), full_of_4);
                assert_int_equal(field(report, " nodes "), nodes);
            }
        }
        dialogue_close(&engine);
    }
}

static void lines_and_level_set_in_mid_search_wait_for_the_next(void **state) {
    (void)state;
    Dialogue engine;
    open_with_threads(&engine, 2);
    start_endless_search(&engine);
    say(&engine, "setoption name MultiPV value 3");
    assert_ready_before_any_best_move(&engine);
    say(&engine, "stop");
    assert_int_equal(field(last_report(&engine), " multipv "), 1);
    say(&engine, "go depth 4");
    assert_int_equal(field(last_report(&engine), " multipv "), 3);

    start_endless_search(&engine);
    say(&engine, "setoption name Skill Level value 1");
    assert_ready_before_any_best_move(&engine);
    say(&engine, "stop");
    assert_true(field(last_report(&engine), "info depth ") >= 4);
    say(&engine, "go depth 4");
    assert_int_equal(field(last_report(&engine), "info depth "), 1);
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
        cmocka_unit_test(threads_set_in_mid_search_run_the_next),
        cmocka_unit_test(hash_and_a_new_game_in_mid_search_give_a_fresh_table),
        cmocka_unit_test(lines_and_level_set_in_mid_search_wait_for_the_next),
        cmocka_unit_test(quit_ends_a_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
