#include "porch.h"

enum { CONNECTIONS_A_PLACE = 8, FEWEST_PLACES = 256 };

// When a crowd comes at once, as after a restart, each of them gets this long.
enum { GRACE_MS = 1000 };

void porch_note_progress(Connection *connection) {
    porch_leave(connection);
    connection->progress_ms = uv_now(&connection->service->loop);
    lws_dll2_add_tail(&connection->in_porch, &connection->service->porch);
}

void porch_leave(Connection *connection) {
    lws_dll2_remove(&connection->in_porch);
}

bool porch_make_room(Service *service) {
    int present = (int)service->porch.count;
    if (present < FEWEST_PLACES || present < service->settings.limits.connections / CONNECTIONS_A_PLACE)
        return true;
    Connection *stalled = lws_container_of(service->porch.head, Connection, in_porch);
    if (uv_now(&service->loop) - stalled->progress_ms < GRACE_MS)
        return false;
    note_refusal(service, REFUSAL_STALLED, &stalled->peer, NULL);
    porch_leave(stalled);
    connection_drop(stalled);
    return true;
}
