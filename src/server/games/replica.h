// Between stored rows and the library's games, which do all the judging.
#ifndef ORRERY_SERVER_GAMES_REPLICA_H
#define ORRERY_SERVER_GAMES_REPLICA_H

#include "server/store/game_row.h"

#include <orrery/orrery.h>

typedef struct {
    RulesetSpec spec;
    orrery_rules *rules;
    int users;
} SharedRuleset;

// Rules are large and slow to make, so games share them. Starts as zero.
enum { MAX_RULESETS = 32 };
typedef struct Rulesets {
    SharedRuleset slots[MAX_RULESETS];
} Rulesets;

void rulesets_free(Rulesets *rulesets);

// A game at its start, for the caller to free. NULL with a note in the report, which may be NULL.
orrery_game *new_game(Rulesets *rulesets, const Terms *terms, orrery_report *report);

// A row's game, for the caller to free. NULL if the row is damaged or memory has run out.
orrery_game *replay_row(Rulesets *rulesets, const GameRow *row);

// A row's game, kept between commands. Starts as zero.
typedef struct {
    orrery_game *game;      // the first moves of the row, or all; NULL until it is needed
    SharedRuleset *ruleset; // NULL if the game has rules to itself
} Replica;

// Makes the game agree with the row, or returns false.
bool replica_update(Replica *replica, Rulesets *rulesets, const GameRow *row);

// Once it has a move that the row lacks.
void replica_forget(Replica *replica);

// Writes how a game stands at `time`, all but its moves.
void row_take_state(GameRow *row, const orrery_game *game, int64_t time);

// Sets when it ends if nothing happens. A game that is not under way waits for `expiry_ms`.
void row_set_due(GameRow *row, bool begins_turn, int64_t expiry_ms);

// Fills in a game at its start, whose terms are set, and spells those as the library does. False with a note
// in the report, which may be NULL.
bool row_set_up(GameRow *row, Rulesets *rulesets, int64_t time, orrery_report *report);

// Ends a game without a result.
void row_call_off(GameRow *row, const char *ending, const char *sentence);

#endif
