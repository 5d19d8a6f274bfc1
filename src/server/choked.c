#include "choked.h"

#include <poll.h>

void choked_note(Connection *connection) {
    lws_dll2_remove(&connection->among_choked);
    if (connection->exchange.under_way || lws_partial_buffered(connection->wire))
        lws_dll2_add_tail(&connection->among_choked, &connection->service->choked);
}

// While its input is off the library does not write either, so that is only until there is room.
static void hold_input_until_writable(struct lws *wire) {
    struct pollfd state = {.fd = lws_get_socket_fd(wire), .events = POLLIN | POLLOUT};
    poll(&state, 1, 0);
    lws_rx_flow_control(wire, state.revents != POLLIN);
}

static bool input_has_ended(struct lws *wire) {
    char next;
    return recv(lws_get_socket_fd(wire), &next, 1, MSG_PEEK) == 0;
}

void choked_look_at_one(Service *service) {
    if (!service->choked.head)
        return;
    Connection *connection = lws_container_of(service->choked.head, Connection, among_choked);
    if (connection->exchange.under_way)
        hold_input_until_writable(connection->wire);
    else if (input_has_ended(connection->wire))
        connection_drop(connection);
    choked_note(connection);
}
