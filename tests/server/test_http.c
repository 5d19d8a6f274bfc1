// The server speaks HTTP as browsers, proxies and monitors expect.
#include "client.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void only_known_paths_are_found(void **state) {
    (void)state;
    assert_int_equal(get("/healthz", "")->status, 200);
    assert_int_equal(get("/?game=space", "")->status, 200);
    assert_int_equal(get("/index.html", "")->status, 200);
    assert_int_equal(get("/index.htm", "")->status, 404);
    assert_int_equal(get("/healthz/more", "")->status, 404);
    assert_string_equal(header(get("/main-000000000000.js", ""), "Cache-Control"), "no-store");
}

static void every_reply_carries_the_policy(void **state) {
    (void)state;
    static const char *const paths[] = {"/", "/healthz", "/absent"};
    for (size_t index = 0; index < sizeof paths / sizeof *paths; index++) {
        const Response *response = get(paths[index], "");
        assert_string_equal(header(response, "X-Content-Type-Options"), "nosniff");
        const char *policy = header(response, "Content-Security-Policy");
        assert_contains(policy, "default-src 'none';");
        assert_contains(policy, "script-src 'self' 'wasm-unsafe-eval';");
        assert_contains(policy, "frame-ancestors 'none'");
        assert_int_equal(count_of(policy, "'unsafe-"), 0);
    }
}

static void the_best_accepted_encoding_is_sent(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"gzip, deflate, br, zstd", "br"},
        {"gzip, deflate", "gzip"},
        {"GZIP", "gzip"},
        {"*", "br"},
        {"br;q=0, *", "gzip"},
        {"br; q=0.45, gzip;q=0.5", "gzip"},
        {"gzip;q=0.5, identity", ""},
        {"gzip;q=0.000", ""},
        {"brotli, gzipped", ""},
        {";,;q=,", ""},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char headers[128];
        snprintf(headers, sizeof headers, "Accept-Encoding: %s\r\n", cases[index][0]);
        const Response *response = get("/", headers);
        assert_string_equal(header(response, "Content-Encoding"), cases[index][1]);
        assert_string_equal(header(response, "Vary"), "Accept-Encoding");
    }
}

static void a_known_etag_gets_304_for_its_own_encoding_only(void **state) {
    (void)state;
    char etag[64], headers[256];
    snprintf(etag, sizeof etag, "%s", header(get("/", ""), "ETag"));
    snprintf(headers, sizeof headers, "If-None-Match: \"old\", W/%s\r\n", etag);
    const Response *response = get("/", headers);
    assert_int_equal(response->status, 304);
    assert_string_equal(header(response, "ETag"), etag);
    assert_string_equal(header(response, "Cache-Control"), "no-cache");

    snprintf(headers, sizeof headers, "If-None-Match: %s\r\nAccept-Encoding: gzip\r\n", etag);
    assert_int_equal(get("/", headers)->status, 200);
    assert_int_equal(get("/", "If-None-Match: \"old\"\r\n")->status, 200);
}

// A stray body after HEAD or 304 would be read as the start of the next response.
static void one_connection_carries_replies_with_and_without_bodies(void **state) {
    (void)state;
    int connection = connect_to_server();
    send_text(connection, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    size_t promised = strtoul(header(receive(connection, false), "Content-Length"), NULL, 10);
    send_text(connection, "GET / HTTP/1.1\r\nHost: localhost\r\nIf-None-Match: *\r\n\r\n");
    assert_int_equal(receive(connection, false)->status, 304);
    send_text(connection, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
                          "GET /absent HTTP/1.1\r\nHost: localhost\r\n\r\n");
    assert_int_equal(receive(connection, true)->size, promised);
    assert_int_equal(receive(connection, true)->status, 404);
    close(connection);
}

static void other_methods_are_not_allowed(void **state) {
    (void)state;
    static const char *const methods[] = {"POST", "PUT", "DELETE", "OPTIONS"};
    static const char *const endings[] = {"\r\n", "Content-Length: 0\r\n\r\n", "Content-Length: 2\r\n\r\ne4"};
    for (size_t method = 0; method < sizeof methods / sizeof *methods; method++) {
        for (size_t ending = 0; ending < sizeof endings / sizeof *endings; ending++) {
            int connection = connect_to_server();
            send_text(connection, "%s / HTTP/1.1\r\nHost: localhost\r\n%s", methods[method], endings[ending]);
            const Response *response = receive(connection, true);
            assert_int_equal(response->status, 405);
            assert_string_equal(header(response, "Allow"), "GET, HEAD");
            close(connection);
        }
    }
}

#define JSON "Content-Type: application/json; charset=utf-8\r\n"

// The body comes in two pieces, and another request straight after it.
static const Response *post(const char *route, const char *headers, const char *body) {
    int connection = connect_to_server();
    send_text(connection, "POST /api/v1/%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n%s\r\n%.1s",
              route, strlen(body), headers, body);
    get("/healthz", "");
    send_text(connection, "%sGET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n", body + 1);
    static Response response;
    response = *receive(connection, true);
    if (response.status == 200)
        assert_int_equal(receive(connection, true)->status, 200);
    close(connection);
    return &response;
}

static void a_sign_in_is_a_guarded_cookie_that_no_other_site_can_ask_for(void **state) {
    (void)state;
    static const char ana[] = "{\"name\":\"Ana\",\"password\":\"plum trombone weather\"}";
    assert_int_equal(post("sign-up", JSON "Origin: http://elsewhere.test\r\n", ana)->status, 403);
    assert_int_equal(post("sign-up", JSON "Origin: null\r\n", ana)->status, 403);
    assert_int_equal(post("sign-up", "Content-Type: text/plain; application/json\r\n", ana)->status, 415);
    assert_int_equal(post("sign-up", "", ana)->status, 415);
    assert_int_equal(post("sign-up", JSON, "[]")->status, 400);
    assert_int_equal(post("lobby", JSON, ana)->status, 405);
    assert_string_equal(header(get("/api/v1/sign-out", ""), "Allow"), "POST");
    const Response *response = post("sign-up", JSON "Origin: http://localhost\r\n", ana);
    assert_int_equal(response->status, 200);
    assert_string_equal(strchr(header(response, "Set-Cookie"), ';'),
                        "; Max-Age=31536000; HttpOnly; SameSite=Strict");
    assert_contains(header(post("sign-in", JSON "Origin: https://localhost\r\n", ana), "Set-Cookie"),
                    "; Secure");
    assert_int_equal(post("sign-up", JSON, ana)->status, 409);
}

static void a_body_must_be_small_and_of_a_stated_length(void **state) {
    (void)state;
    static const struct {
        const char *header;
        int status;
    } cases[] = {
        {"Content-Length: 8193", 413}, {"Transfer-Encoding: chunked", 411}, {"Content-Length: 0", 400}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        int connection = connect_to_server();
        send_text(connection, "POST /api/v1/sign-in HTTP/1.1\r\nHost: localhost\r\n" JSON "%s\r\n\r\n",
                  cases[index].header);
        assert_int_equal(receive(connection, true)->status, cases[index].status);
        close(connection);
    }
}

static void a_pipelined_request_with_a_body_ends_only_its_connection(void **state) {
    (void)state;
    static const struct {
        const char *method;
        int status;
    } cases[] = {{"POST", 405}, {"GET", 400}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        int connection = connect_to_server();
        send_text(connection,
                  "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
                  "%s / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\ne4",
                  cases[index].method);
        assert_int_equal(receive(connection, true)->status, 200);
        const Response *response = receive(connection, true);
        assert_int_equal(response->status, cases[index].status);
        assert_string_equal(header(response, "Connection"), "close");
        close(connection);
        assert_int_equal(get("/healthz", "")->status, 200);
    }
}

static void other_programs_cookies_do_no_harm(void **state) {
    (void)state;
    static char headers[12000];
    snprintf(headers, sizeof headers, "Cookie: other=%010000d\r\nIf-None-Match: \"%01500d\"\r\n", 0, 0);
    assert_int_equal(get("/", headers)->status, 200);
}

static void an_offer_of_another_protocol_is_ignored(void **state) {
    (void)state;
    int connection = connect_to_server();
    for (int count = 0; count < 2; count++) {
        send_text(connection, "GET /api/v1/lobby HTTP/1.1\r\nHost: localhost\r\nUpgrade: h2c\r\n"
                              "Connection: Upgrade, HTTP2-Settings\r\nHTTP2-Settings: AAMAAABk\r\n\r\n");
        assert_int_equal(receive(connection, true)->status, 200);
    }
    close(connection);
}

static void a_head_may_fill_the_limit_and_no_more(void **state) {
    (void)state;
    enum { LIMIT = 32768 };
    static const char start[] = "GET / HTTP/1.1\r\nHost: localhost\r\nCookie: ", end[] = "\r\n\r\n";
    static const int cases[][2] = {{LIMIT, 200}, {LIMIT + 1, 431}, {10 * LIMIT, 431}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        int connection = connect_to_server();
        send_text(connection, "%s%0*d%s", start, cases[index][0] - (int)(strlen(start) + strlen(end)), 0,
                  end);
        assert_int_equal(receive(connection, true)->status, cases[index][1]);
        close(connection);
    }
}

static void a_path_may_be_spelt_in_several_ways(void **state) {
    (void)state;
    assert_int_equal(get("/index%2Ehtml", "")->status, 200);
    assert_int_equal(get("//api//v1/lobby", "")->status, 200);
    assert_int_equal(get("http://localhost/healthz?", "")->status, 200);
    assert_int_equal(get("/healthz%00more", "")->status, 404);
}

static void a_request_in_old_http_is_answered_and_closed(void **state) {
    (void)state;
    int connection = connect_to_server();
    send_text(connection, "GET /index.html HTTP/1.0\r\n\r\n");
    assert_int_equal(receive(connection, true)->status, 200);
    assert_int_equal(read(connection, &(char){0}, 1), 0);
    close(connection);
}

static void clients_that_stall_or_vanish_hold_nobody_up(void **state) {
    (void)state;
    int stalled = connect_to_server(), garbled = connect_to_server(), vanished = connect_to_server();
    send_text(stalled, "GET /healthz HT");
    send_text(garbled, "this is not HTTP\r\n\r\n");
    send_text(vanished, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", built_file("/rules-", ".wasm")->path);
    close(vanished);
    assert_int_equal(get("/healthz", "")->status, 200);
    send_text(stalled, "TP/1.1\r\nHost: localhost\r\n\r\n");
    assert_int_equal(receive(stalled, true)->status, 200);
    assert_int_equal(receive(garbled, true)->status, 400);
    close(stalled);
    close(garbled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVER_TEST(only_known_paths_are_found),
        SERVER_TEST(every_reply_carries_the_policy),
        SERVER_TEST(the_best_accepted_encoding_is_sent),
        SERVER_TEST(a_known_etag_gets_304_for_its_own_encoding_only),
        SERVER_TEST(one_connection_carries_replies_with_and_without_bodies),
        SERVER_TEST(other_methods_are_not_allowed),
        SERVER_TEST(a_sign_in_is_a_guarded_cookie_that_no_other_site_can_ask_for),
        SERVER_TEST(a_body_must_be_small_and_of_a_stated_length),
        SERVER_TEST(a_pipelined_request_with_a_body_ends_only_its_connection),
        SERVER_TEST(other_programs_cookies_do_no_harm),
        SERVER_TEST(an_offer_of_another_protocol_is_ignored),
        SERVER_TEST(a_head_may_fill_the_limit_and_no_more),
        SERVER_TEST(a_path_may_be_spelt_in_several_ways),
        SERVER_TEST(a_request_in_old_http_is_answered_and_closed),
        SERVER_TEST(clients_that_stall_or_vanish_hold_nobody_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
