// What a host relies on: the log, the metrics, the health check, the data folder and backups.
#include "websocket.h"

#include <regex.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static void assert_every_line_matches(const char *text, const char *pattern) {
    regex_t expression;
    assert_int_equal(regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB), 0);
    assert_true(*text && text[strlen(text) - 1] == '\n');
    for (char line[4096]; *text; text += strlen(line) + 1) {
        snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
        if (regexec(&expression, line, 0, NULL, 0) != 0)
            fail_msg("this line is ill-formed: %s", line);
    }
    regfree(&expression);
}

static void the_log_is_logfmt_and_keeps_text_as_text(void **state) {
    (void)state;
    int socket = open_socket("");
    Seat seat = create_game(socket, ",'name':'a\\\" event=stopped'");
    close(socket);
    handshake_status("localhost", "Origin: a=\"\\ \t\xc2\x9b[2J\xc3\xa9\xf0\x9f\x98\x80\xff\r\n");
    const char *log = final_server_log();
    assert_every_line_matches(log, "^time=[0-9-]{10}T[0-9:.]{12}Z event=[a-z-]+"
                                   "( [a-z_-]+=([!#-<>-~]+|\"([] !#-[^-~]|\\\\[\"\\\\u])*\"))*$");
    assert_contains(log, "event=socket-opened address=127.0.0.1\n");
    assert_contains(log, "event=turned-away reason=origin address=127.0.0.1 "
                         "detail=\"a=\\\"\\\\ \\u0009\\u009b[2J\\u00e9\\ud83d\\ude00\\ufffd\"\n");
    assert_contains(log, seat.game);
    assert_int_equal(count_of(log, seat.secret) + count_of(log, seat.invitation), 0);
}

static void a_player_at_home_sees_no_log(void **state) {
    (void)state;
    assert_int_equal(setenv("BROWSER", "true", 1), 0);
    SERVE_WITH("--open");
    int socket = open_socket("");
    create_game(socket, "");
    close(socket);
    assert_every_line_matches(final_server_log(), "^Play at ");
}

static void a_log_that_nobody_reads_stops_nothing(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    start_server_logging_to(ends[1], ARGUMENTS("serve", "--port", "0", "--data", data_folder()));
    for (int round = 0; strstr(get("/metrics", "")->body, "\norrery_log_lines_lost_total 0\n"); round++) {
        assert_true(round < 100);
        for (int count = 0; count < 200; count++)
            close(open_socket(""));
    }
    assert_int_equal(stop_server(SIGTERM), 0);
    close(ends[0]);
    close(ends[1]);
}

static void the_metrics_are_well_formed_and_count(void **state) {
    (void)state;
    int socket = open_socket("");
    create_game(socket, "");
    ask(socket, "{");
    const Response *response = get("/metrics", "");
    assert_contains(header(response, "Content-Type"), "text/plain; version=0.0.4");
    assert_every_line_matches(response->body, "^(# HELP [a-z_]+ .+|# TYPE [a-z_]+(_total counter| gauge)|"
                                              "[a-z_]+(\\{reason=\"[a-z-]+\"\\})? [0-9.e-]+)$");
    static const char *const expected[] = {"\norrery_sockets 1\n", "\norrery_connections 2\n",
                                           "\norrery_games_waiting 1\n", "\norrery_error_replies_total 1\n",
                                           "\norrery_messages_received_total 2\n"};
    for (size_t index = 0; index < sizeof expected / sizeof *expected; index++)
        assert_contains(response->body, expected[index]);
    close(socket);
}

// The server inherits the limit.
static void serve_under_limit(int resource, rlim_t limit) {
    struct rlimit usual;
    assert_int_equal(getrlimit(resource, &usual), 0);
    assert_int_equal(setrlimit(resource, &(struct rlimit){limit, usual.rlim_max}), 0);
    SERVE_WITH("--log", "failures");
    assert_int_equal(setrlimit(resource, &usual), 0);
}

static void the_soft_limit_on_open_files_is_raised(void **state) {
    (void)state;
    serve_under_limit(RLIMIT_NOFILE, 64);
    int sockets[100];
    for (size_t index = 0; index < sizeof sockets / sizeof *sockets; index++)
        sockets[index] = open_socket("");
    for (size_t index = 0; index < sizeof sockets / sizeof *sockets; index++) {
        assert_alive(sockets[index]);
        close(sockets[index]);
    }
}

static void health_fails_while_games_cannot_be_saved(void **state) {
    (void)state;
    serve_under_limit(RLIMIT_FSIZE, 600000);
    assert_int_equal(get("/healthz", "")->status, 200);
    int socket = open_socket("");
    for (int count = 0;
         strcmp(field(ask(socket, "{'type':'create','setup':{'variant':'chess'}}"), "code"), "storage") != 0;
         count++)
        assert_true(count < 5000);
    close(socket);
    const Response *response = get("/healthz", "");
    assert_int_equal(response->status, 503);
    assert_contains(response->body, "cannot save games");
    assert_contains(final_server_log(), "event=storage-failed");
}

static const char *in_data_folder(const char *name) {
    static char path[256];
    snprintf(path, sizeof path, "%s/%s", data_folder(), name);
    return path;
}

static void assert_game_status(const Seat *seat, int status) {
    char path[256];
    snprintf(path, sizeof path, "/api/v1/games/%s", seat->game);
    assert_int_equal(get(path, "")->status, status);
}

static void a_backup_of_a_running_server_can_be_restored(void **state) {
    (void)state;
    int socket = open_socket("");
    Seat before = create_game(socket, "");
    char copy[256];
    snprintf(copy, sizeof copy, "%s", in_data_folder("copy.db"));
    assert_int_equal(run("", ARGUMENTS("backup", "--data", data_folder(), copy))->status, 0);
    Seat after = create_game(socket, "");
    close(socket);
    const Outcome *again = run("", ARGUMENTS("backup", "--data", data_folder(), copy));
    assert_int_equal(again->status, 1);
    assert_contains(again->err, "copy.db");

    assert_int_equal(stop_server(SIGTERM), 0);
    assert_int_equal(rename(copy, in_data_folder("orrery.db")), 0);
    SERVE_WITH("--log", "none");
    assert_game_status(&before, 200);
    assert_game_status(&after, 404);
}

static void a_second_server_on_the_same_folder_is_refused(void **state) {
    (void)state;
    const Outcome *outcome = run("", ARGUMENTS("serve", "--port", "0", "--data", data_folder()));
    assert_int_equal(outcome->status, 1);
    assert_string_equal(outcome->out, "");
    assert_contains(outcome->err, data_folder());
    assert_int_equal(get("/healthz", "")->status, 200);
}

static void games_are_kept_in_the_users_data_folder_by_default(void **state) {
    (void)state;
    assert_int_equal(setenv("HOME", data_folder(), 1) || setenv("XDG_DATA_HOME", "relative", 1), 0);
    start_server(ARGUMENTS("serve", "--port", "0"));
    int socket = open_socket("");
    Seat seat = create_game(socket, "");
    close(socket);
    assert_int_equal(stop_server(SIGTERM), 0);

    assert_int_equal(setenv("XDG_DATA_HOME", in_data_folder(".local/share"), 1) || unsetenv("HOME"), 0);
    start_server(ARGUMENTS("serve", "--port", "0"));
    assert_game_status(&seat, 200);
    assert_int_equal(access(in_data_folder(".local/share/orrery/orrery.db"), F_OK), 0);
}

int main(void) {
    const struct CMUnitTest of_games[] = {
        SERVER_TEST(the_log_is_logfmt_and_keeps_text_as_text),
        OWN_SERVER_TEST(a_player_at_home_sees_no_log),
        SERVER_TEST(the_metrics_are_well_formed_and_count),
    };
    const struct CMUnitTest others[] = {
        OWN_SERVER_TEST(a_log_that_nobody_reads_stops_nothing),
        OWN_SERVER_TEST(the_soft_limit_on_open_files_is_raised),
        OWN_SERVER_TEST(health_fails_while_games_cannot_be_saved),
        SERVER_TEST(a_backup_of_a_running_server_can_be_restored),
        SERVER_TEST(a_second_server_on_the_same_folder_is_refused),
        OWN_SERVER_TEST(games_are_kept_in_the_users_data_folder_by_default),
    };
    return RUN_TESTS(of_games, others);
}
