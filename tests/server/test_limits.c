// Each limit is enforced and names itself, and whoever meets one holds nobody else up.
#include "server/net/rate_limit.h"
#include "websocket.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define PING_MESSAGE "{\"type\":\"ping\"}"

static void a_rate_limit_gives_a_burst_and_then_its_rate(void **state) {
    (void)state;
    static const struct {
        uint64_t now_ms;
        int granted;
    } steps[] = {{5000, 200}, {5049, 0}, {5050, 1}, {6050, 20}, {99000, 200}};
    RateLimit limit = {0};
    for (size_t index = 0; index < sizeof steps / sizeof *steps; index++) {
        int granted = 0;
        while (granted <= steps[index].granted && rate_limit_spend(&limit, 20, steps[index].now_ms))
            granted++;
        assert_int_equal(granted, steps[index].granted);
    }
}

static void flood(int socket) {
    for (int count = 0; count < 200; count++)
        send_frame(socket, FINAL | TEXT, PING_MESSAGE);
}

static void loopback_is_spared_unless_a_flag_says_otherwise(void **state) {
    (void)state;
    SERVE_WITH("--connections-per-address", "1", "--request-rate", "1", "--message-rate", "1",
               "--games-per-address", "1");
    int socket = open_socket("");
    for (int count = 0; count < 3 * BURST_SECONDS; count++) {
        assert_alive(socket);
        assert_int_equal(get("/healthz", "")->status, 200);
    }
    create_game(socket, "");
    create_game(socket, "");
    close(socket);
}

static void a_socket_that_floods_is_closed_alone(void **state) {
    (void)state;
    SERVE_WITH("--limit-loopback", "--message-rate", "1");
    int calm = open_socket(""), flooding = open_socket("");
    flood(flooding);
    assert_in_range(assert_closed_with(flooding, POLICY, "more than 1 messages a second"), BURST_SECONDS, 99);
    assert_alive(calm);
    close(calm);
}

static void reconnecting_does_not_refill_an_address(void **state) {
    (void)state;
    SERVE_WITH("--limit-loopback", "--message-rate-per-address", "10");
    int answered[2];
    for (int round = 0; round < 2; round++) {
        int socket = open_socket("");
        flood(socket);
        answered[round] = assert_closed_with(socket, POLICY, "a second from your address");
    }
    assert_true(answered[0] >= 10 * BURST_SECONDS && answered[1] < 10 * BURST_SECONDS);
}

static void too_many_requests_get_429(void **state) {
    (void)state;
    SERVE_WITH("--limit-loopback", "--request-rate", "1");
    int answered = 0;
    const Response *response;
    while ((response = get("/api/v1/lobby", ""))->status == 200)
        assert_true(++answered < 100);
    assert_true(answered >= BURST_SECONDS);
    assert_int_equal(response->status, 429);
    assert_string_equal(header(response, "Retry-After"), "10");
    assert_contains(response->body, "too many requests");
}

static void a_full_server_says_so_and_can_still_be_monitored(void **state) {
    (void)state;
    SERVE_WITH("--connections", "2");
    int first = open_socket(""), second = open_socket("");
    assert_int_equal(handshake_status("localhost", ""), 503);
    assert_contains(get("/", "")->body, "The server is full");
    assert_contains(get("/metrics", "")->body, "\norrery_turned_away_total{reason=\"connections\"} 2\n");
    assert_alive(first);
    close(first);
    WAIT_UNTIL(get("/", "")->status == 200);
    close(second);
}

static void assert_dropped(int connection) {
    static char ignored[65536];
    // A server that kept the connection would go on pinging it.
    for (int reads = 0; recv(connection, ignored, sizeof ignored, 0) > 0; reads++)
        assert_true(reads < MOST_PINGS);
    assert_int_equal(poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, 0), 1);
    close(connection);
}

static void one_address_cannot_hold_many_connections_even_in_silence(void **state) {
    (void)state;
    SERVE_WITH("--limit-loopback", "--connections-per-address", "2", "--timeout", "3600");
    int held[10];
    for (size_t index = 0; index < sizeof held / sizeof *held; index++)
        held[index] = connect_to_server();
    assert_dropped(connect_to_server());
    for (size_t index = 0; index < sizeof held / sizeof *held; index++) {
        send_text(held[index], "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        assert_int_equal(receive(held[index], true)->status, index < 2 ? 200 : 429);
        close(held[index]);
    }
}

static void a_reader_that_falls_behind_is_closed(void **state) {
    (void)state;
    SERVE_WITH("--queue-bytes", "4096");
    int calm = open_socket(""), slow = open_socket("");
    // Long replies, to fill the kernel's buffers soon.
    for (int count = 0; count < 50; count++)
        create_game(calm, ",'listed':true");
    for (int round = 0; !strstr(get("/metrics", "")->body, "{reason=\"queue-bytes\"} 1\n"); round++) {
        assert_true(round < 10000);
        send_frame(slow, FINAL | TEXT, "{\"type\":\"lobby\"}");
        assert_alive(calm);
    }
    assert_closed_with(slow, POLICY, "more than 4096 bytes were waiting");
    close(calm);
}

static void slow_writers_are_dropped(void **state) {
    (void)state;
    SERVE_WITH("--timeout", "1");
    int silent = connect_to_server(), half_head = connect_to_server();
    int half_frame = open_socket(""), half_message = open_socket("");
    send_text(half_head, "GET / HTTP/1.1\r\nHo");
    send_part_of_frame(half_frame, FINAL | TEXT, PING_MESSAGE, 100, 0);
    send_frame(half_message, TEXT, "{");
    // It answers pings, so only its message is overdue.
    assert_contains(receive_past_pings(half_message)->payload + 2, "a message was not finished within 1 s");
    assert_dropped(half_message);
    assert_closed_with(half_frame, POLICY, "no message or pong came within 1 s");
    assert_dropped(silent);
    assert_dropped(half_head);
}

static void a_download_that_nobody_takes_is_dropped(void **state) {
    (void)state;
    SERVE_WITH("--timeout", "1");
    int stalled = connect_to_server();
    const PageFile *large = built_file("/engine-", ".wasm");
    send_text(stalled, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", large->path);
    assert_int_equal(receive(stalled, false)->status, 200);
    WAIT_UNTIL(strstr(get("/metrics", "")->body, "\norrery_connections 1\n"));
    static char body[sizeof(Response)];
    assert_true(recv(stalled, body, sizeof body, MSG_WAITALL) <
                (ssize_t)large->forms[ENCODING_IDENTITY].size);
    close(stalled);
}

static bool white_is_present(const json_t *game) {
    assert_string_equal(field(game, "type"), "game");
    return json_is_true(
        json_object_get(json_object_get(json_object_get(game, "players"), "white"), "present"));
}

static void a_dead_peer_is_soon_absent_while_one_that_only_answers_pings_stays(void **state) {
    (void)state;
    SERVE_WITH("--timeout", "2");
    int dying = open_socket(""), onlooker = open_socket("");
    Seat seat = create_game(dying, "");
    ask(onlooker, "{'type':'watch','game':'%s'}", seat.game);
    assert_false(white_is_present(receive_message(onlooker)));
    ask(dying, "{'type':'watch','game':'%s','secret':'%s'}", seat.game, seat.secret);
    assert_true(white_is_present(receive_message(onlooker)));
    assert_false(white_is_present(receive_message(onlooker)));
    assert_alive(onlooker);
    assert_closed_with(dying, POLICY, "no message or pong came within 2 s");
    close(onlooker);
}

static void the_limits_on_games_are_flags(void **state) {
    (void)state;
    SERVE_WITH("--games", "2", "--watches", "1");
    int socket = open_socket("");
    Seat first = create_game(socket, ""), second = create_game(socket, "");
    assert_string_equal(field(ask(socket, "{'type':'create','setup':{'variant':'chess'}}"), "code"), "limit");
    assert_string_equal(field(ask(socket, "{'type':'watch','game':'%s'}", first.game), "type"), "watching");
    receive_message(socket);
    assert_string_equal(field(ask(socket, "{'type':'watch','game':'%s'}", second.game), "code"), "limit");
    close(socket);
}

int main(void) {
    const struct CMUnitTest of_games[] = {
        OWN_SERVER_TEST(loopback_is_spared_unless_a_flag_says_otherwise),
        OWN_SERVER_TEST(a_dead_peer_is_soon_absent_while_one_that_only_answers_pings_stays),
        OWN_SERVER_TEST(the_limits_on_games_are_flags),
    };
    const struct CMUnitTest others[] = {
        cmocka_unit_test(a_rate_limit_gives_a_burst_and_then_its_rate),
        OWN_SERVER_TEST(a_socket_that_floods_is_closed_alone),
        OWN_SERVER_TEST(reconnecting_does_not_refill_an_address),
        OWN_SERVER_TEST(too_many_requests_get_429),
        OWN_SERVER_TEST(a_full_server_says_so_and_can_still_be_monitored),
        OWN_SERVER_TEST(one_address_cannot_hold_many_connections_even_in_silence),
        OWN_SERVER_TEST(a_reader_that_falls_behind_is_closed),
        OWN_SERVER_TEST(slow_writers_are_dropped),
        OWN_SERVER_TEST(a_download_that_nobody_takes_is_dropped),
    };
    return RUN_TESTS(of_games, others);
}
