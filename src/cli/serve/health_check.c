#include "health_check.h"

#include "server/health.h"

#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static bool answers_as_orrery(int peer) {
    static const char request[] = "GET " HEALTH_PATH " HTTP/1.0\r\nHost: localhost\r\n\r\n";
    if (send(peer, request, strlen(request), MSG_NOSIGNAL) < 0)
        return false;
    char reply[2048] = "";
    return recv(peer, reply, sizeof reply - 1, MSG_WAITALL) > 0 && strstr(reply, "\r\n\r\n" HEALTH_TEXT);
}

bool orrery_answers_at(const Address *address) {
    int peer = socket(address->any.sa_family, SOCK_STREAM, 0);
    if (peer < 0)
        return false;
    const struct timeval timeout = {.tv_sec = 1};
    bool found = setsockopt(peer, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout) == 0 &&
                 setsockopt(peer, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) == 0 &&
                 connect(peer, &address->any, address_size(address)) == 0 && answers_as_orrery(peer);
    close(peer);
    return found;
}
