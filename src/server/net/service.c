#include "service.h"

enum { REFUSAL_LINES_A_SECOND = 10 };

const char *refusal_name(Refusal refusal) {
    static const char *const names[REFUSAL_COUNT] = {
        [REFUSAL_CONNECTIONS] = "connections",
        [REFUSAL_CONNECTIONS_PER_ADDRESS] = "connections-per-address",
        [REFUSAL_REQUEST_RATE] = "request-rate",
        [REFUSAL_HOST] = "host",
        [REFUSAL_ORIGIN] = "origin",
        [REFUSAL_BINARY] = "binary",
        [REFUSAL_MESSAGE_BYTES] = "message-bytes",
        [REFUSAL_MESSAGE_RATE] = "message-rate",
        [REFUSAL_MESSAGE_RATE_PER_ADDRESS] = "message-rate-per-address",
        [REFUSAL_QUEUE_BYTES] = "queue-bytes",
        [REFUSAL_UNFINISHED_MESSAGE] = "unfinished-message",
        [REFUSAL_SILENCE] = "silence",
        [REFUSAL_STALLED] = "stalled",
    };
    return names[refusal];
}

void note_refusal(Service *service, Refusal refusal, const Address *from, const char *detail) {
    service->traffic.refusals[refusal]++;
    if (!rate_limit_spend(&service->refusal_lines, REFUSAL_LINES_A_SECOND, uv_now(&service->loop)))
        return;
    Host host = address_host(from);
    LOG(service->log, "turned-away", "reason", refusal_name(refusal), "address", host.text,
        detail ? "detail" : NULL, detail);
}
