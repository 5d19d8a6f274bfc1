// The crash test's audit must notice each fault that it is there to find.
#include "audit.h"

#include <jansson.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

enum { START_MS = 1000000, OUTAGE_MS = 400, UPTIME_MS = 300 };

// The whole game, after White has spent `spent_ms`.
static Fault hear(PlayerView *view, MoveLog *log, const char *moves, int elapsed_ms, int spent_ms,
                  int outages_ms) {
    json_t *list = json_loads(moves, 0, NULL);
    int plies = (int)json_array_size(list);
    int white_ms = INITIAL_MS - spent_ms + (plies > 2 ? INCREMENT_MS : 0);
    json_t *message = json_pack("{ss ss si si si so s{si si}}", "type", "game", "status", "playing", "now",
                                START_MS + elapsed_ms, "from", 0, "ply", plies, "moves", list, "clockMs",
                                "white", white_ms, "black", INITIAL_MS);
    char *text = json_dumps(message, JSON_COMPACT);
    assert_non_null(text);
    GameMessage game;
    assert_true(game_message_read(&game, text));
    audit_watch(view, log);
    Outages outages = {.slack_ms = ONE_NODE_SLACK_MS};
    outage_begin(&outages, START_MS);
    outages.until_ms = START_MS + outages_ms;
    Fault fault = audit_game(view, log, &game, &outages);
    free(text);
    json_decref(message);
    return fault;
}

#define ONE "[\"e2e4\""
#define TWO ONE ", \"e7e5\""
#define THREE TWO ", \"g1f3\""

// A player saw two moves, and a third was sent before the server died.
static Fault after_restart(const char *moves, int spent_ms, bool third_acknowledged) {
    MoveLog log = {.moves = {"e2e4", "e7e5", "g1f3"}, .sent = 3};
    PlayerView view = {0};
    assert_int_equal(hear(&view, &log, TWO "]", 0, 0, 0), NO_FAULT);
    log.confirmed += third_acknowledged;
    return hear(&view, &log, moves, OUTAGE_MS + UPTIME_MS, spent_ms, OUTAGE_MS);
}

static void an_unanswered_move_may_or_may_not_be_there(void **state) {
    (void)state;
    assert_int_equal(after_restart(TWO "]", 0, false), NO_FAULT);
    assert_int_equal(after_restart(THREE "]", 0, false), NO_FAULT);
}

static void a_broadcast_or_acknowledged_move_must_be_there(void **state) {
    (void)state;
    assert_int_equal(after_restart(ONE "]", 0, false), FAULT_LOST);
    assert_int_equal(after_restart(TWO "]", 0, true), FAULT_LOST);
}

static void no_move_may_be_there_twice(void **state) {
    (void)state;
    assert_int_equal(after_restart(TWO ", \"e7e5\"]", 0, false), FAULT_DOUBLED);
    assert_int_equal(after_restart(THREE ", \"g1f3\"]", 0, true), FAULT_DOUBLED);
}

static void only_the_servers_uptime_may_be_charged(void **state) {
    (void)state;
    assert_int_equal(after_restart(TWO "]", UPTIME_MS, false), NO_FAULT);
    assert_int_equal(after_restart(TWO "]", UPTIME_MS + OUTAGE_MS, false), FAULT_CLOCK);
    assert_int_equal(after_restart(THREE "]", UPTIME_MS, true), NO_FAULT);
    assert_int_equal(after_restart(THREE "]", UPTIME_MS + OUTAGE_MS, true), FAULT_CLOCK);
}

static void a_refused_move_must_not_be_there(void **state) {
    (void)state;
    MoveLog log = {.moves = {"e2e4", "e7e5", "g1f3"}, .sent = 3, .refused = true};
    PlayerView view = {0};
    assert_int_equal(hear(&view, &log, TWO "]", 0, 0, 0), NO_FAULT);
    assert_int_equal(hear(&view, &log, THREE "]", 0, 0, 0), FAULT_REFUSED);
}

static void no_clock_may_run_during_an_outage(void **state) {
    (void)state;
    MoveLog log = {.moves = {"e2e4", "e7e5"}, .sent = 2};
    PlayerView view = {0};
    assert_int_equal(hear(&view, &log, TWO "]", 0, 0, 0), NO_FAULT);
    assert_int_equal(hear(&view, &log, TWO "]", OUTAGE_MS / 2, 0, OUTAGE_MS), NO_FAULT);
    assert_int_equal(hear(&view, &log, TWO "]", OUTAGE_MS - 1, OUTAGE_MS / 2, OUTAGE_MS), FAULT_CLOCK);
}

static void only_the_time_to_save_a_move_may_be_charged_late(void **state) {
    (void)state;
    enum { SAVING_MS = 200 };
    for (int outage_charged_ms = 0; outage_charged_ms <= OUTAGE_MS; outage_charged_ms += OUTAGE_MS) {
        MoveLog log = {.moves = {"e2e4", "e7e5", "g1f3"}, .sent = 3};
        PlayerView view = {0};
        assert_int_equal(hear(&view, &log, TWO "]", -SAVING_MS, 0, 0), NO_FAULT);
        assert_int_equal(hear(&view, &log, THREE "]", 0, 0, 0), NO_FAULT);
        assert_int_equal(hear(&view, &log, THREE "]", OUTAGE_MS, SAVING_MS + outage_charged_ms, OUTAGE_MS),
                         outage_charged_ms ? FAULT_CLOCK : NO_FAULT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unanswered_move_may_or_may_not_be_there),
        cmocka_unit_test(a_broadcast_or_acknowledged_move_must_be_there),
        cmocka_unit_test(no_move_may_be_there_twice),
        cmocka_unit_test(only_the_servers_uptime_may_be_charged),
        cmocka_unit_test(a_refused_move_must_not_be_there),
        cmocka_unit_test(no_clock_may_run_during_an_outage),
        cmocka_unit_test(only_the_time_to_save_a_move_may_be_charged_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
