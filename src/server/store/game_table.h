// The statements about games. A game is one row, so that a move rewrites one page.
#ifndef ORRERY_SERVER_STORE_GAME_TABLE_H
#define ORRERY_SERVER_STORE_GAME_TABLE_H

#include "database.h"
#include "game_row.h"

// False for columns that we could not have written, and if memory has run out. They are those that a visitor
// of the queries below is given.
bool game_from_columns(GameRow *row, const char *const *columns);

// Two more columns follow those: until when another node had White, and Black, connected.
extern const int game_column_count;
void games_select_one(Database *database, const char *id, const char *node, RowVisitor *visit, void *context);

// The newest that are listed and still wait at `time`, without their moves.
void games_select_challenges(Database *database, int64_t time, int most, RowVisitor *visit, void *context);

// In the order of their ids, which are the first column.
void games_select_after(Database *database, const char *id, int most, RowVisitor *visit, void *context);

// The id and the deadline of games that fell due after `after` and by `time`, the earliest first.
void games_select_due(Database *database, int64_t after, int64_t time, int most, RowVisitor *visit,
                      void *context);

// Adds to `counts`, by GameStatus.
void games_count_open(Database *database, int64_t counts[GAME_OVER]);
void games_count_open_of(Database *database, const Token *client_hash, int64_t *count);

// These set `*written` to 1, unless the id is taken or the stored revision is not the one before the row's.
// Only a change of status may change who plays. An insert's `written` may be NULL.
void games_insert(Database *database, const GameRow *row, int64_t *written);
void games_update(Database *database, const GameRow *row, bool status_changes, int64_t *written);

// Anyone can make a game and call it off, over and over, and such a game is of interest only briefly.
void games_forget_unplayed(Database *database);

#endif
