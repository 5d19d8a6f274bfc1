// The WebSocket carries the protocol, whatever shape the frames have.
#include "websocket.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

static void a_game_made_on_the_socket_is_served_over_http(void **state) {
    (void)state;
    int socket = open_socket("");
    Seat seat = create_game(socket, ",'listed':true");
    assert_contains(get("/api/v1/lobby", "")->body, seat.game);
    char path[256];
    snprintf(path, sizeof path, "/api/v1/games/%s", seat.game);
    const Response *response = get(path, "");
    assert_contains(header(response, "Content-Type"), "application/json");
    assert_string_equal(header(response, "Cache-Control"), "no-store");
    assert_contains(response->body, "\"waiting\"");
    snprintf(path, sizeof path, "/api/v1/games/%s.pgn", seat.game);
    assert_contains(get(path, "")->body, "[Result \"*\"]");
    assert_int_equal(get("/api/v1/games/none", "")->status, 404);
    close(socket);
}

static void malformed_messages_get_errors_and_the_socket_stays(void **state) {
    (void)state;
    static const char *const messages[] = {"", "{", "[]", "{\"type\":\"dance\"}", "{\"type\":\"\xff\xfe\"}"};
    int socket = open_socket("");
    for (size_t index = 0; index < sizeof messages / sizeof *messages; index++) {
        send_frame(socket, FINAL | TEXT, messages[index]);
        assert_string_equal(field(receive_message(socket), "code"), "malformed");
    }
    assert_alive(socket);
    close(socket);
}

static void fragments_are_joined_across_pings_and_within_characters(void **state) {
    (void)state;
    int socket = open_socket("");
    assert_alive(socket);
    send_frame(socket, TEXT, "{\"type\":");
    send_frame(socket, CONTINUATION, "");
    send_frame(socket, CONTINUATION, "\"ping\",\"note\":\"\xe2\x99");
    send_frame(socket, FINAL | PING, "there?");
    const Frame *frame = receive_past_pings(socket);
    assert_int_equal(frame->opcode, PONG);
    assert_string_equal(frame->payload, "there?");
    send_frame(socket, FINAL | PONG, "unasked");
    send_frame(socket, CONTINUATION, "\x9e\"}");
    send_frame(socket, FINAL | CONTINUATION, "");
    assert_string_equal(field(receive_message(socket), "type"), "pong");
    assert_alive(socket);
    close(socket);
}

static void binary_and_disordered_frames_close_it(void **state) {
    (void)state;
    int socket = open_socket("");
    send_frame(socket, FINAL | TEXT, "{\"type\":\"ping\"}");
    send_frame(socket, FINAL | BINARY, "{\"type\":\"ping\"}");
    assert_int_equal(assert_closed_with(socket, UNSUPPORTED, "must be text"), 1);
    socket = open_socket("");
    send_frame(socket, FINAL | CONTINUATION, "{}");
    assert_closed_with(socket, PROTOCOL_ERROR, "");
}

static void a_message_may_fill_the_limit_and_no_more(void **state) {
    (void)state;
    enum { MOST = 16384 };
    static char text[MOST + 1];
    snprintf(text, sizeof text, "%-*s}", MOST - 1, "{\"type\":\"ping\"");
    int socket = open_socket("");
    send_frame(socket, FINAL | TEXT, text);
    assert_string_equal(field(receive_message(socket), "type"), "pong");
    send_frame(socket, TEXT, text);
    send_frame(socket, FINAL | CONTINUATION, " ");
    assert_closed_with(socket, TOO_BIG, "up to 16384 bytes");

    socket = open_socket("");
    send_part_of_frame(socket, FINAL | TEXT, text, INT32_MAX, 1);
    assert_closed_with(socket, TOO_BIG, "up to 16384 bytes");
}

static void only_the_socket_is_upgraded(void **state) {
    (void)state;
    assert_int_equal(get("/", UPGRADE_HEADERS)->status, 400);
    assert_int_equal(get("/api/v1/lobby", UPGRADE_HEADERS)->status, 400);
    assert_int_equal(get("/api/v1/socket", "")->status, 400);
    assert_int_equal(get("/api/v1/socket", "Connection: Upgrade\r\nUpgrade: h2c\r\n")->status, 400);
    assert_int_equal(get("/api/v1/socket", "Connection: Upgrade\r\nUpgrade: gopher\r\n")->status, 400);
    assert_int_equal(get("/api/v1/socket", "Connection: Upgrade\r\nUpgrade: websocket\r\n")->status, 400);
}

static void make_move(int socket, const char *game, const char *secret, int ply, const char *move) {
    const json_t *reply = ask(socket, "{'type':'move','game':'%s','secret':'%s','ply':%d,'move':'%s'}", game,
                              secret, ply, move);
    assert_string_equal(field(reply, "type"), "ok");
}

// Both bounds hold however slow the machine is.
static void a_late_pong_earns_the_lag_allowance_and_no_more(void **state) {
    (void)state;
    enum { INITIAL_MS = 600000, ALLOWANCE_MS = 100, DELAY_MS = 300, ROUNDING_MS = 5 };
    SERVE_WITH("--lag-allowance", "100", "--timeout", "3600");
    int socket = open_socket("");
    const Frame *ping = receive_frame(socket);
    assert_int_equal(ping->opcode, PING);
    uv_sleep(DELAY_MS);
    send_part_of_frame(socket, FINAL | PONG, ping->payload, ping->size, ping->size);

    Seat white = create_game(socket, ",'listed':true,'clock':{'initialMs':600000,'incrementMs':0}");
    char black[sizeof white.secret];
    snprintf(black, sizeof black, "%s",
             field(ask(socket, "{'type':'join','game':'%s'}", white.game), "secret"));
    make_move(socket, white.game, white.secret, 0, "e4");
    uint64_t start_ns = uv_hrtime();
    make_move(socket, white.game, black, 1, "e5");
    uv_sleep(DELAY_MS);
    make_move(socket, white.game, white.secret, 2, "d4");
    uint64_t elapsed_ms = (uv_hrtime() - start_ns) / 1000000;

    ask(socket, "{'type':'watch','game':'%s'}", white.game);
    const json_t *clocks = json_object_get(receive_message(socket), "clockMs");
    assert_in_range(INITIAL_MS - json_integer_value(json_object_get(clocks, "white")),
                    DELAY_MS - ALLOWANCE_MS - ROUNDING_MS, elapsed_ms - ALLOWANCE_MS + ROUNDING_MS);
    close(socket);
}

static void a_clients_close_is_answered(void **state) {
    (void)state;
    int socket = open_socket("");
    send_frame(socket, FINAL | CLOSE, "\x03\xe9goodbye");
    assert_closed_with(socket, GOING_AWAY, "goodbye");
}

static void stopping_says_going_away_even_if_a_peer_does_not_answer(void **state) {
    (void)state;
    int socket = open_socket(""), half_way = open_socket("");
    assert_alive(socket);
    send_frame(half_way, TEXT, "{");
    assert_int_equal(stop_server(SIGTERM), 0);
    assert_closed_with(socket, GOING_AWAY, "the server is stopping");
    assert_closed_with(half_way, GOING_AWAY, "the server is stopping");
    assert_contains(last_line(server_log()), "event=stopped");
}

int main(void) {
    const struct CMUnitTest of_games[] = {
        SERVER_TEST(a_game_made_on_the_socket_is_served_over_http),
        OWN_SERVER_TEST(a_late_pong_earns_the_lag_allowance_and_no_more),
        SERVER_TEST(stopping_says_going_away_even_if_a_peer_does_not_answer),
    };
    const struct CMUnitTest others[] = {
        SERVER_TEST(malformed_messages_get_errors_and_the_socket_stays),
        SERVER_TEST(fragments_are_joined_across_pings_and_within_characters),
        SERVER_TEST(binary_and_disordered_frames_close_it),
        SERVER_TEST(a_message_may_fill_the_limit_and_no_more),
        SERVER_TEST(only_the_socket_is_upgraded),
        SERVER_TEST(a_clients_close_is_answered),
    };
    return RUN_TESTS(of_games, others);
}
