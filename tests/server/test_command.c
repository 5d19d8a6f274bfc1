// Starting and stopping `orrery serve`.
#include "client.h"
#include "server/net/listener.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BAD_INPUT = 1, BAD_USAGE = 2 };

static char folder[] = "/tmp/orrery-serve-XXXXXX";

// The browser is a script that writes its argument into a named pipe.
static int install_browser(void **state) {
    (void)state;
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder), 0);
    FILE *script = fopen("browser", "w");
    assert_non_null(script);
    fputs("#!/bin/sh\necho \"$1\" >opened\n", script);
    return fclose(script) || chmod("browser", S_IRWXU) || mkfifo("opened", S_IRWXU) ||
           setenv("BROWSER", "./browser", 1) || setenv("XDG_DATA_HOME", folder, 1);
}

static int remove_browser(void **state) {
    (void)state;
    return unlink("browser") || unlink("opened") || rmdir(folder);
}

static void assert_browser_shows(const char *port) {
    char shown[64], expected[64];
    FILE *opened = fopen("opened", "r");
    assert_non_null(opened);
    assert_non_null(fgets(shown, sizeof shown, opened));
    fclose(opened);
    snprintf(expected, sizeof expected, "http://127.0.0.1:%s\n", port);
    assert_string_equal(shown, expected);
}

static void assert_refused(int status, const char *cause, const char *const *argv) {
    const Outcome *outcome = run("", argv);
    assert_contains(outcome->err, cause);
    assert_int_equal(outcome->status, status);
    assert_string_equal(outcome->out, "");
}

static void a_signal_stops_it_cleanly_and_frees_the_port(void **state) {
    (void)state;
    char port[8] = "0";
    static const int signals[] = {SIGINT, SIGTERM};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) {
        snprintf(port, sizeof port, "%s", SERVE_WITH("--port", port));
        int silent = connect_to_server(), kept_alive = connect_to_server();
        send_text(kept_alive, "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
        assert_int_equal(receive(kept_alive, true)->status, 200);
        assert_int_equal(stop_server(signals[index]), 0);
        close(silent);
        close(kept_alive);
    }
}

static void open_shows_the_page(void **state) {
    (void)state;
    assert_browser_shows(SERVE_WITH("--host", "localhost", "--open"));
    assert_int_equal(stop_server(SIGINT), 0);
}

static void a_second_server_points_to_the_first(void **state) {
    const char *port = *state;
    assert_refused(BAD_INPUT, "already running: play at http://127.0.0.1:",
                   ARGUMENTS("serve", "--port", port, "--data", data_folder()));
    assert_refused(EXIT_SUCCESS, "already running",
                   ARGUMENTS("serve", "--port", port, "--data", data_folder(), "--open"));
    assert_browser_shows(port);
}

static void a_port_that_another_program_holds_is_named(void **state) {
    (void)state;
    Address address;
    assert_true(address_parse(&address, "127.0.0.1", 0));
    int holder = listen_on(&address);
    assert_true(holder >= 0);
    char port[8], message[64];
    snprintf(port, sizeof port, "%u", address_port(&address));
    snprintf(message, sizeof message, "port %s is taken by another program", port);
    assert_refused(BAD_INPUT, message, ARGUMENTS("serve", "--port", port, "--open"));
    close(holder);
}

static void bad_flags_name_their_cause(void **state) {
    (void)state;
    assert_refused(BAD_USAGE, "--port takes a whole number from 0 to 65535",
                   ARGUMENTS("serve", "--port", "65536"));
    assert_refused(BAD_USAGE, "--host takes an IP address",
                   ARGUMENTS("serve", "--port", "0", "--host", "kitchen"));
    assert_refused(BAD_INPUT, "--data takes a folder",
                   ARGUMENTS("serve", "--port", "0", "--data", "browser"));
    assert_refused(BAD_INPUT, "cannot make the folder browser/games",
                   ARGUMENTS("serve", "--port", "0", "--data", "browser/games"));
    static const char *const refused[][2] = {{"--message-rate", "0"},
                                             {"--timeout", "soon"},
                                             {"--origin", "example.org"},
                                             {"--origin", "https://example.org/"},
                                             {"--origin", "https://example.org:443"},
                                             {"--trust-proxy", "nginx"},
                                             {"--trust-proxy", "10.0.0.0/33"},
                                             {"--trust-proxy", "10.0.0.0/"},
                                             {"--log", "some"}};
    for (size_t index = 0; index < sizeof refused / sizeof *refused; index++)
        assert_refused(BAD_USAGE, refused[index][0],
                       ARGUMENTS("serve", "--port", "0", refused[index][0], refused[index][1]));
    assert_refused(BAD_USAGE, "backup needs FILE", ARGUMENTS("backup"));
    assert_refused(BAD_USAGE, "cannot go to standard output", ARGUMENTS("backup", "-"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OWN_SERVER_TEST(a_signal_stops_it_cleanly_and_frees_the_port),
        OWN_SERVER_TEST(open_shows_the_page),
        SERVER_TEST(a_second_server_points_to_the_first),
        cmocka_unit_test(a_port_that_another_program_holds_is_named),
        cmocka_unit_test(bad_flags_name_their_cause),
    };
    return cmocka_run_group_tests(tests, install_browser, remove_browser);
}
