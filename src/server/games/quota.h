// How many games may be opened. The limit on one client's open games is not here: it is checked as a game is
// saved, where it holds across nodes.
#ifndef ORRERY_SERVER_GAMES_QUOTA_H
#define ORRERY_SERVER_GAMES_QUOTA_H

#include "command.h"
#include "settings.h"

// Starts as zero.
typedef struct {
    int64_t open_games[GAME_OVER]; // by status
    int unsaved_games;             // new ones, on their way to the store
    void *new_games_by_client;     // a tree of <search.h>, for this hour on this node
    int64_t hour_began;            // steady time
} Quota;

bool quota_allows_game(const Quota *quota, const GamesSettings *settings, const Actor *actor, Error *error);
void quota_count_status(Quota *quota, GameStatus status, int step);
void quota_count_new_game(Quota *quota, const Token *client_hash);
void quota_note_time(Quota *quota, int64_t steady_ms);
void quota_clear(Quota *quota);

#endif
