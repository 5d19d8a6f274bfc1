// Which pages may connect, and whose address a request counts for. Every connection is made on loopback: the
// other names and addresses are only the text of headers.
#include "websocket.h"

#include <string.h>
#include <unistd.h>

static int status_for(const char *host, const char *origin, const char *more_headers) {
    char headers[4096];
    snprintf(headers, sizeof headers, "Origin: %s\r\n%s", origin, more_headers);
    return handshake_status(host, headers);
}

static void the_origin_must_match_the_host_or_a_flag(void **state) {
    (void)state;
    SERVE_WITH("--origin", "https://chess.example.org", "--origin", "https://games.example.net:8443");
    static const struct {
        const char *host, *origin;
        int status;
    } cases[] = {
        {"127.0.0.1:8642", "http://127.0.0.1:8642", 101},
        {"localhost:8642", "http://LOCALHOST:8642", 101},
        {"[::1]:8642", "http://[::1]:8642", 101},
        {"192.168.1.23:8642", "http://192.168.1.23:8642", 101},
        {"kitchen.local:8642", "http://kitchen.local:8642", 101},
        {"127.0.0.1:8642", "https://chess.example.org", 101},
        {"games.example.net", "https://games.example.net:8443", 101},
        {"127.0.0.1:8642", "http://127.0.0.1:8643", 403},
        {"127.0.0.1:8642", "http://chess.example.org", 403},
        {"127.0.0.1:8642", "https://chess.example.org.example.com", 403},
        {"127.0.0.1:8642", "null", 403},
        // Names that a stranger could point at this machine.
        {"example.com:8642", "http://example.com:8642", 403},
        {"127.0.0.1.example.com", "http://127.0.0.1.example.com", 403},
        {"a.local.example.com", "http://a.local.example.com", 403},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        if (status_for(cases[index].host, cases[index].origin, "") != cases[index].status)
            fail_msg("%s at %s did not get %d", cases[index].origin, cases[index].host, cases[index].status);
    char long_origin[2048];
    snprintf(long_origin, sizeof long_origin, "http://%02000d.example.com", 0);
    assert_int_equal(status_for("localhost", long_origin, ""), 403);
    assert_int_equal(handshake_status("localhost", ""), 101);
}

static void a_rebound_name_reads_neither_games_nor_metrics(void **state) {
    (void)state;
    static const char *const paths[] = {"/api/v1/lobby", "/metrics"};
    for (size_t index = 0; index < sizeof paths / sizeof *paths; index++) {
        int connection = connect_to_server();
        send_text(connection, "GET %s HTTP/1.1\r\nHost: example.com\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n",
                  paths[index]);
        const Response *response = receive(connection, true);
        assert_int_equal(response->status, 403);
        assert_contains(response->body, "--origin");
        close(connection);
    }
}

static void a_trusted_proxy_may_use_any_name(void **state) {
    (void)state;
    SERVE_WITH("--trust-proxy", "127.0.0.1");
    static const char forwarded[] = "X-Forwarded-For: 192.0.2.1\r\n";
    assert_int_equal(status_for("chess.example.org", "https://chess.example.org", forwarded), 101);
    assert_int_equal(status_for("chess.example.org", "https://example.com", forwarded), 403);
    assert_int_equal(status_for("chess.example.org", "https://chess.example.org", ""), 403);
}

static const char *forwarded_for(const char *hops) {
    static char header[8192];
    snprintf(header, sizeof header, "X-Forwarded-For: %s\r\n", hops);
    return header;
}

static void the_last_untrusted_hop_is_the_client(void **state) {
    (void)state;
    SERVE_WITH("--trust-proxy", "127.0.0.1", "--trust-proxy", "10.0.0.0/9", "--connections-per-address", "1");
    int held[] = {open_socket(forwarded_for("192.0.2.1")), open_socket(forwarded_for("2001:db8:0:1::1")),
                  open_socket(""), open_socket("")};
    char padded[4096];
    snprintf(padded, sizeof padded, "%03000d, 192.0.2.1", 0);
    const char *const same[] = {"192.0.2.1",
                                "::ffff:192.0.2.1",
                                "198.51.100.1, 192.0.2.1",
                                "127.0.0.1,192.0.2.1 , 10.127.0.1",
                                "198.51.100.1\r\nX-Forwarded-For: 192.0.2.1",
                                "2001:db8:0:1:ffff::2",
                                padded};
    for (size_t index = 0; index < sizeof same / sizeof *same; index++)
        assert_int_equal(handshake_status("localhost", forwarded_for(same[index])), 429);
    const char *const others[] = {"192.0.2.1, 192.0.2.2", "192.0.2.1, 10.128.0.1", "2001:db8:0:2::1"};
    for (size_t index = 0; index < sizeof others / sizeof *others; index++)
        assert_int_equal(handshake_status("localhost", forwarded_for(others[index])), 101);
    for (size_t index = 0; index < sizeof held / sizeof *held; index++)
        close(held[index]);
}

static void no_forwarded_client_is_spared(void **state) {
    (void)state;
    SERVE_WITH("--trust-proxy", "127.0.0.1", "--connections-per-address", "1", "--games-per-address", "1");
    int socket = open_socket(forwarded_for("127.0.0.1"));
    assert_int_equal(handshake_status("localhost", forwarded_for("unknown")), 429);
    create_game(socket, "");
    assert_string_equal(field(ask(socket, "{'type':'create','setup':{'variant':'chess'}}"), "code"), "limit");
    close(socket);
}

static void forwarding_by_anyone_else_is_ignored(void **state) {
    (void)state;
    SERVE_WITH("--trust-proxy", "10.0.0.1", "--limit-loopback", "--connections-per-address", "1");
    int socket = open_socket(forwarded_for("192.0.2.1"));
    assert_int_equal(handshake_status("localhost", forwarded_for("192.0.2.2")), 429);
    close(socket);
    assert_int_equal(count_of(final_server_log(), "event=forwarding-ignored address=127.0.0.1"), 1);
    assert_int_equal(count_of(server_log(), "192.0.2."), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OWN_SERVER_TEST(the_origin_must_match_the_host_or_a_flag),
        SERVER_TEST(a_rebound_name_reads_neither_games_nor_metrics),
        OWN_SERVER_TEST(a_trusted_proxy_may_use_any_name),
        OWN_SERVER_TEST(the_last_untrusted_hop_is_the_client),
        OWN_SERVER_TEST(no_forwarded_client_is_spared),
        OWN_SERVER_TEST(forwarding_by_anyone_else_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
