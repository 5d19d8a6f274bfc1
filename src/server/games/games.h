// The games of one node. Commands come in, and what happened goes out once it is durable. Nothing here knows
// JSON, SQL or a socket. All calls are made on the loop's thread.
//
// With a shared store any node takes any command. It decides on its copy of the game's row, and the write
// succeeds only if the row has not changed meanwhile. Otherwise it reads the row, and decides again.
#ifndef ORRERY_SERVER_GAMES_GAMES_H
#define ORRERY_SERVER_GAMES_GAMES_H

#include "command.h"
#include "settings.h"

#include <orrery/game.h>

typedef struct Games Games;

// Whoever tells people what happened, on this node or another. Called from the loop.
typedef struct {
    void (*game_changed)(LiveGame *game, int from); // its first `from` moves are as they were
    void (*view_changed)(LiveGame *game, orrery_colour colour, const double attitude[4]); // on another node
    void (*lobby_changed)(void *context);
    void (*closed)(void *context); // nothing follows this
    void *context;
} GamesListener;

// What else a site has, which changes in the same transaction as a game. Called from the loop.
typedef struct {
    bool (*has_consequences)(void *context, const GameSave *save);
    Transaction (*prepare)(void *context);
    void (*finish)(void *context, Transaction *transaction, CommitOutcome outcome);
    NoticeHandler *hear; // gets all that games_hear does
    void *context;
} GamesSite;

// NULL on failure, with a sentence in `error`. The settings must outlast it.
Games *games_open(uv_loop_t *loop, const GamesSettings *settings, GamesListener listener, GamesSite site,
                  char error[ERROR_SIZE]);

// Once nothing is watched. The commands that wait are carried out, and then it is freed.
void games_close(Games *games);

// False if memory has run out, and `done` is then never called. A game's commands are done in order.
bool games_submit(Games *games, const char *id, GameCommand *command);

// NULL unless the game exists, and is in memory.
LiveGame *games_find(Games *games, const char *id);

// Whether a command for it would wait behind another.
bool games_is_busy(Games *games, const char *id);

// The caller fills in the job's `done` and `context`.
void games_read_challenges(Games *games, ChallengesRead *read);

// For the caller to free. NULL if the row is damaged or memory has run out.
orrery_game *games_replay(Games *games, const GameRow *row);

int64_t games_steady_ms(const Games *games);
int64_t games_server_time(Games *games);
Store *games_store(const Games *games);

// This node's id, which is empty unless the store is shared.
const char *games_node(const Games *games);

// Acts on a notice, as on one from another node. NULL means that anything may have changed.
void games_hear(Games *games, const Notice *notice);

// Counts the games that a transaction has opened or ended, by GameStatus.
void games_count_changes(Games *games, const int64_t open_games[GAME_OVER]);

// A game as it is stored, which is all that anyone may be told.
typedef struct {
    const GameRow *row;
    int64_t time, unix_ms; // now, in server time and in the world's
    bool present[2];
    int64_t claimable_at[2]; // against each player; 0 for never
} GameSnapshot;

GameSnapshot game_snapshot(LiveGame *game);
const GameRow *game_row(const LiveGame *game);

// The listener's own, such as a list of watchers. While it is not NULL the game stays in memory.
void *game_audience(const LiveGame *game);
void game_set_audience(LiveGame *game, void *audience);

// Counts a player's connections. True if the player has thereby come or gone, which the listener is not told.
bool game_count_connection(LiveGame *game, orrery_colour colour, int step);

void game_note_lag(LiveGame *game, orrery_colour colour, int lag_ms);

// Passes the view of the player to move to other nodes.
void game_share_view(LiveGame *game, const double attitude[4]);

typedef struct {
    const char *store_name;
    uint64_t games_waiting, games_playing;                 // in the whole store
    uint64_t games_in_memory;                              // here and below, of this node
    uint64_t games_created, games_finished, moves;         // since the start
    uint64_t commits, failed_commits, commit_microseconds; // the same
    uint64_t conflicts;                                    // changes that another node forestalled
    bool storage_failing;                                  // the last commit failed
    bool clocks_stopped;                                   // that, or a commit hangs
} GamesFigures;

GamesFigures games_figures(const Games *games);

#endif
