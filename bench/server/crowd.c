// Usage: bench_crowd PORT GAME WATCHERS
// The watchers all connect at once, and leave when each has the whole of the long game. They have a process
// of their own, so that their work does not hold up the players whose wait is measured.
#include "connection.h"
#include "long_game.h"
#include "support.h"

#include <stdlib.h>

enum { TIMEOUT_S = 60 };

static const char *game_id;
static int waiting;

static void on_change(void *owner) {
    Connection *watcher = owner;
    if (watcher->state == CONNECTION_OPEN)
        connection_send(watcher, json_pack("{ss ss}", "type", "watch", "game", game_id));
    else if (waiting > 0)
        give_up("a watcher's connection closed, or did not open");
}

// Parsing every copy of the game would take more of the machine than sending it does.
static void on_message(void *owner, const char *text, size_t size) {
    static size_t checked_size;
    (void)owner;
    if (size != checked_size) {
        json_t *message = json_loadb(text, size, 0, NULL);
        bool is_reply = field_is(message, "type", "watching");
        bool is_whole = json_array_size(json_object_get(message, "moves")) == LONG_GAME_PLIES;
        json_decref(message);
        if (is_reply)
            return;
        if (!is_whole)
            give_up("a watcher was sent %.*s", (int)size, text);
        checked_size = size;
    }
    waiting--;
}

int main(int argc, char **argv) {
    int count = argc == 4 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (count < 1)
        give_up("usage: bench_crowd PORT GAME WATCHERS");
    game_id = argv[2];
    waiting = count;
    connections_start(count);
    Connection *watchers = allocated(calloc((size_t)count, sizeof *watchers));
    for (Connection *watcher = watchers; watcher < watchers + count; watcher++) {
        *watcher = (Connection){.changed = on_change, .on_message = on_message, .owner = watcher};
        connection_open(watcher, (int)strtol(argv[1], NULL, 10));
    }
    for (int64_t deadline_ns = now_ns() + (int64_t)TIMEOUT_S * SECOND; waiting > 0; run_for(MILLISECOND))
        if (now_ns() > deadline_ns)
            give_up("%d watchers have waited %d s for the game", waiting, TIMEOUT_S);
    connections_stop();
    free(watchers);
    return 0;
}
