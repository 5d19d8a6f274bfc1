// Starts `orrery serve` on a free loopback port, and talks HTTP to it. Whatever goes wrong fails the test.
#ifndef ORRERY_TESTS_SERVER_CLIENT_H
#define ORRERY_TESTS_SERVER_CLIENT_H

#include "cli/process.h"
#include "server/page.h"

// One server at a time. Starting returns its port, and stopping its exit status.
const char *start_server(const char *const *argv);
int stop_server(int signal_number);

// A test with a server of its own, which must then stop cleanly.
int set_up_server(void **state);
int tear_down_server(void **state);
#define SERVER_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_server, tear_down_server)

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

// The built file whose path starts and ends so.
const PageFile *built_file(const char *start, const char *end);

#endif
