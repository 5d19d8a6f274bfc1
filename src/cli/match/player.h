// One side of a match during play: a running UCI engine, or the random mover.
#ifndef ORRERY_CLI_MATCH_PLAYER_H
#define ORRERY_CLI_MATCH_PLAYER_H

#include "child.h"
#include "settings.h"

typedef struct {
    const MatchSettings *settings;
    const PlayerConfig *config;
    const atomic_bool *cancelled;
    Child child;
    uint64_t random;
} Player;

typedef struct {
    char move[MOVE_TEXT_SIZE]; // as the engine wrote it
    int score;                 // the last that it gave, in centipawns for the mover; 0 if it gave none
    int64_t elapsed_us;
} Reply;

// Starts the engine unless it is running, and readies it for a game. An engine that cannot be run, or that
// lacks the game or one of the options, is complained of and counts as gone.
ChildStatus player_new_game(Player *player, uint64_t seed);

// `clocks_ms` and `increments_ms` are by colour.
ChildStatus player_move(Reply *reply, Player *player, const orrery_game *game, const int64_t clocks_ms[2],
                        const int64_t increments_ms[2]);

// After either of these, the next game starts the engine afresh.
void player_quit(Player *player);
void player_kill(Player *player);

#endif
