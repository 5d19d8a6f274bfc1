// What the host chooses about games, and about all that goes with them.
#ifndef ORRERY_SERVER_GAMES_SETTINGS_H
#define ORRERY_SERVER_GAMES_SETTINGS_H

#include "server/store/store.h"

typedef struct {
    StorePlace place;

    // Each limit is positive.
    int open_games_per_client; // made by one client, and not over
    int open_games;            // in the whole store
    int challenge_expiry_s;    // for games that wait, or whose players have not both moved
    int absence_s;             // before the opponent of an absent player may claim
    int lag_allowance_ms;      // the most that a move is credited; this one may be 0

    // Logs one event, such as "game-created". `fields` are names and values in turn, up to a NULL name.
    // Values may be users' text. May be NULL.
    void (*log)(void *context, const char *event, const char *const *fields);

    // Milliseconds that never run backwards, from any origin. NULL for the system's.
    int64_t (*steady_ms)(void *context);

    // Unix time, for all but games. NULL for the system's.
    int64_t (*date_ms)(void *context);
    void *context;
} GamesSettings;

// What the host chooses about players, chat and alerts.
typedef struct SiteSettings {
    const GamesSettings *games; // the site fills this in
    bool closes_registration, disables_chat;
    const char *const *push_services; // up to a NULL; may be NULL for none
    const char *webhook, *public_url; // each may be NULL
} SiteSettings;

#endif
