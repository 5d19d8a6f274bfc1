// A client that stalls costs neither much memory nor any time.
#include "websocket.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#include <uv.h>

#define REQUEST "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n"

static long metric(const char *name) {
    char start[96];
    snprintf(start, sizeof start, "\n%s ", name);
    const char *line = strstr(get("/metrics", "")->body, start);
    assert_non_null(line);
    return strtol(line + strlen(start), NULL, 10);
}

static void half_sent_heads_make_way_for_newcomers(void **state) {
    (void)state;
    enum { PLACES = 256 };
    SERVE_WITH("--connections", "1000", "--timeout", "3600");
    int player = open_socket(""), stalled[PLACES + 44];
    for (size_t index = 0; index < sizeof stalled / sizeof *stalled; index++) {
        stalled[index] = connect_to_server();
        send_text(stalled[index], "GET / HTTP/1.1\r\nCookie: %01000d", 0);
    }
    assert_in_range(metric("orrery_turned_away_total{reason=\"stalled\"}"), 45, 46);
    char byte;
    assert_int_equal(recv(stalled[0], &byte, 1, 0), 0);
    send_text(stalled[PLACES], "\r\n\r\n");
    assert_int_equal(receive(stalled[PLACES], false)->status, 200);
    assert_alive(player);
    close(player);
    for (size_t index = 0; index < sizeof stalled / sizeof *stalled; index++)
        close(stalled[index]);
}

// A loop that waits makes a few turns between two requests. One that spins makes thousands.
static void assert_loop_comes_to_rest(void) {
    for (int tries = 0; tries < 20; tries++) {
        long before = metric("orrery_loop_turns_total");
        uv_sleep(100);
        if (metric("orrery_loop_turns_total") - before < 30)
            return;
    }
    fail_msg("the loop spins");
}

static void a_half_closed_download_waits_quietly_and_arrives_whole(void **state) {
    (void)state;
    const PageFile *script = built_file("/solid-views-", ".js");
    for (int requests = 1; requests <= 2; requests++) {
        int connection = connect_to_server();
        for (int count = 0; count < requests; count++) {
            send_text(connection, REQUEST, script->path);
            assert_loop_comes_to_rest();
        }
        shutdown(connection, SHUT_WR);
        assert_loop_comes_to_rest();
        for (int count = 0; count < requests; count++)
            assert_int_equal(receive(connection, true)->size, script->forms[ENCODING_IDENTITY].size);
        close(connection);
    }
}

static void a_half_closed_socket_that_is_behind_is_dropped(void **state) {
    (void)state;
    SERVE_WITH("--queue-bytes", "100000000");
    int socket = open_socket("");
    // Long replies, to fill the kernel's buffers.
    Seat seat = create_game(socket, "");
    json_t *request = json_pack("{ss s[]}", "type", "games", "games");
    for (int count = 0; count < 100; count++)
        json_array_append_new(json_object_get(request, "games"), json_string(seat.game));
    char *text = json_dumps(request, 0);
    for (int count = 0; count < 30; count++)
        send_frame(socket, FINAL | TEXT, text);
    free(text);
    json_decref(request);
    WAIT_UNTIL(metric("orrery_messages_sent_total") >= 1 + 30);
    assert_loop_comes_to_rest();
    shutdown(socket, SHUT_WR);
    assert_loop_comes_to_rest();
    WAIT_UNTIL(metric("orrery_sockets") == 0);
    close(socket);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OWN_SERVER_TEST(half_sent_heads_make_way_for_newcomers),
        SERVER_TEST(a_half_closed_download_waits_quietly_and_arrives_whole),
        OWN_SERVER_TEST(a_half_closed_socket_that_is_behind_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
