// Starts `orrery serve` on a free loopback port, and talks HTTP to it. Whatever goes wrong fails the test.
#ifndef ORRERY_TESTS_SERVER_CLIENT_H
#define ORRERY_TESTS_SERVER_CLIENT_H

#include "cli/process.h"
#include "games/site.h"
#include "server/page.h"

// A temporary folder, which lasts until the end of the test.
const char *data_folder(void);

// The flag and value that name the store: that folder, or a site in PostgreSQL, which lasts as long.
#define STORE on_postgres() ? "--database" : "--data", on_postgres() ? site_address() : data_folder()

// One server at a time. Starting returns its port, and stopping its exit status.
const char *start_server(const char *const *argv);
const char *start_server_logging_to(int log, const char *const *argv);
int stop_server(int signal_number);
#define SERVE_WITH(...) start_server(ARGUMENTS("serve", "--port", "0", STORE, __VA_ARGS__))

// What the last server has written on stderr. The second of these stops it first, to have all of that.
const char *server_log(void);
const char *final_server_log(void);

// A test that is given a server, and one that starts its own. If it is left running, it must stop cleanly.
int set_up_server(void **state);
int tear_down_server(void **state);
#define SERVER_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_server, tear_down_server)
#define OWN_SERVER_TEST(test) cmocka_unit_test_teardown(test, tear_down_server)

// The first are run on both stores, and the others only with SQLite.
#define RUN_TESTS(of_games, others)                                                                          \
    (cmocka_run_group_tests(of_games, NULL, NULL) +                                                          \
     (on_postgres() ? 0 : cmocka_run_group_tests(others, NULL, NULL)))

// It lasts until the next response.
typedef struct {
    int status;
    char head[4096];
    char body[1 << 22]; // followed by a zero
    size_t size;
} Response;

int connect_to_server(void);
__attribute__((format(printf, 2, 3))) void send_text(int connection, const char *format, ...);
const Response *receive(int connection, bool with_body);

// One request on a connection of its own. Each of `headers` ends in CRLF.
const Response *get(const char *path, const char *headers);

// Empty if the header is absent. It lasts until the next call.
const char *header(const Response *response, const char *name);

// Polls, and fails the test if the condition has not come true long after it should have.
#define WAIT_UNTIL(condition)                                                                                \
    for (int tries = 0; !(condition); tries++)                                                               \
    pause_or_give_up(tries, #condition)
void pause_or_give_up(int tries, const char *condition);

// The built file whose path starts and ends so.
const PageFile *built_file(const char *start, const char *end);

#endif
