// The games of a node from the inside.
#ifndef ORRERY_SERVER_GAMES_STATE_H
#define ORRERY_SERVER_GAMES_STATE_H

#include "clock.h"
#include "games.h"
#include "quota.h"
#include "replica.h"
#include "server/buffer.h"

// The most that the next player is given back for the time that a move took to be saved and heard of.
enum { LONGEST_HANDOVER_MS = 1000 };

typedef struct {
    int connections;         // to this node
    int64_t left_at;         // when the last of them closed
    int64_t until_elsewhere; // until when the player was connected to another node, or STILL_PRESENT
    int lag_ms;
} Presence;

// A game in memory: one that is watched, has commands, or has a clock of minutes running.
struct LiveGame {
    GameRow row; // as it is stored; its revision is 0 while there is none. Its id is the game's key.
    Games *games;
    Replica replica;
    STAILQ_HEAD(, GameCommand) commands; // the first stays here until it is done

    // At most one of these is under way.
    struct Change *change;
    struct Reading *reading;

    bool is_damaged;
    bool is_stale;          // the row must be read before anything is decided
    bool read_failed;       // the last time
    uint64_t read_after;    // commands below this number had come when the row was last read
    int64_t heard_revision; // the latest of another node

    Presence presence[2];
    bool presence_unsaved, presence_in_commit;
    void *audience;
    bool clocks_slipped; // its watchers must be told the time again

    uv_timer_t deadline;
    bool is_ready;
    STAILQ_ENTRY(LiveGame) among_ready;
    LIST_ENTRY(LiveGame) among_all, among_unsaved;
};

struct Games {
    const GamesSettings *settings;
    GamesListener listener;
    GamesSite site;
    uv_loop_t *loop;
    Store *store;
    StoreFacts facts;
    ServerClock clock;
    Rulesets rulesets;
    orrery_report *report;
    Quota quota;
    GamesFigures figures;
    int64_t last_created; // Unix time

    void *by_id; // a tree of <search.h>
    LIST_HEAD(, LiveGame) all, unsaved_presence;
    uint64_t commands_submitted, commands_done;

    // Games that have something to do take their turns when the loop calls `work`, and a commit then starts.
    STAILQ_HEAD(, LiveGame) ready;
    uv_idle_t scheduler;
    uv_idle_cb work;

    struct {
        Buffer saves, views; // arrays of GameSave * and of Notice, for the next commit
        bool wanted, running;
        Commit current;
        int64_t began_at, began_steady_ms;
        int ticks; // since it began
    } commit;

    uv_timer_t ticker;
    unsigned ticks;
    DueRead due;
    Housekeeping housekeeping;
    bool reading_due, keeping_house;
    enum { RUNNING, CLOSING, SAVING_LAST } stage;
};

static inline bool store_is_shared(const Games *games) {
    return *games->facts.node;
}

static inline void games_wake(Games *games) {
    uv_idle_start(&games->scheduler, games->work);
}

#define GAMES_LOG(games, event, ...)                                                                         \
    ((games)->settings->log ? (games)->settings->log((games)->settings->context, event,                      \
                                                     (const char *const[]){__VA_ARGS__, NULL})               \
                            : (void)0)

#endif
