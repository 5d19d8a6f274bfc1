// The hall from the inside.
#ifndef ORRERY_SERVER_HALL_STATE_H
#define ORRERY_SERVER_HALL_STATE_H

#include "server/hall/store/store.h"

#include <jansson.h>
#include <orrery/orrery.h>
#include <sys/queue.h>

typedef struct Room Room;
typedef struct Change Change;

typedef struct Watch {
    Guest *guest;
    Room *room;
    orrery_colour colour;
    LIST_ENTRY(Watch) in_room, in_guest;
} Watch;

struct Guest {
    Hall *hall;
    void *connection;
    bool left;
    Token client_hash; // empty for one that is spared the limits
    int lag_ms;        // within the allowance
    int holds;         // it is freed once it has left and none of its requests is pending
    int queued;
    int64_t effort_until; // when the work that it has asked for will have been paid off
    int watch_count;
    LIST_HEAD(, Watch) watches;
    bool follows_lobby;
    LIST_ENTRY(Guest) in_lobby;
};

// A request that waits for its game's commit.
typedef struct Queued {
    Guest *guest;
    int64_t time;
    STAILQ_ENTRY(Queued) in_room;
    size_t size;
    char text[];
} Queued;

typedef struct {
    int connections;
    int64_t absent_since;
    int lag_ms;
} Presence;

typedef struct {
    Edition edition;
    orrery_rules *rules;
    int users;
} Ruleset;

// A game in memory: one that is watched, live or being changed.
struct Room {
    Sheet sheet; // as it is on disk, and so all that anyone may be told. Its id is the room's key.
    bool stored; // false while the game is being made
    Hall *hall;
    Change *change; // on its way to the disk
    STAILQ_HEAD(, Queued) queue;
    orrery_game *game; // the sheet's moves and then the change's; NULL until it is needed
    Ruleset *ruleset;  // the game's, unless it has one to itself
    Presence presence[2];
    int watch_count;
    LIST_HEAD(, Watch) watches;
    uv_timer_t flag;
    LIST_ENTRY(Room) in_hall;
};

typedef struct {
    Change **changes;
    size_t count, capacity;
} Batch;

enum { MAX_RULESETS = 32 };

struct Hall {
    HallSettings settings;
    uv_loop_t *loop;
    Store *store;
    orrery_report *report;
    HallFigures figures;
    bool closing;
    int open_handles;
    uv_timer_t rounds;

    // The hall's clock showed `time_base` at the steady time `steady_base`. It stands still while moves
    // cannot be saved, and so no outage is charged to anyone.
    int64_t time_base, steady_base;
    int64_t opened; // on that clock

    void *rooms_by_id; // a tree of <search.h>
    LIST_HEAD(, Room) rooms;
    Ruleset rulesets[MAX_RULESETS];
    size_t queued_bytes;

    // These two include the games that are being made.
    int open_games;
    json_t *open_games_by_client;

    json_t *new_games_by_client; // in this hour
    int64_t hour_began;          // steady time

    struct {
        uv_prepare_t starter;
        uv_work_t work;
        Batch next, current;
        bool running, last;
        int64_t began; // steady time

        // The writing thread's, while it runs.
        int64_t time;
        const char *failure;
        uint64_t microseconds;
    } commit;

    struct {
        char *text; // NULL when it must be read again
        bool changed;
        int64_t quiet_until; // steady time
        LIST_HEAD(, Guest) followers;
    } lobby;
};

int64_t hall_steady_time(const Hall *hall);
int64_t hall_time(const Hall *hall);
int64_t hall_unix_time(void);

// Stops or restarts the hall's clock.
void hall_set_failing(Hall *hall, bool failing);

void hall_count_open_game(Hall *hall, const Token *client_hash, int step);
void hall_count_new_game(Hall *hall, const Token *client_hash);
void hall_count_status(Hall *hall, GameStatus status, int step);

// Frees the hall, after its last commit.
void hall_finish(Hall *hall);

#define HALL_LOG(hall, event, ...)                                                                           \
    ((hall)->settings.log                                                                                    \
         ? (hall)->settings.log((hall)->settings.context, event, (const char *const[]){__VA_ARGS__, NULL})   \
         : (void)0)

#endif
