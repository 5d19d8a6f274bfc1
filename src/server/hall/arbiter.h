// Between sheets and the library's games, which do all the judging.
#ifndef ORRERY_SERVER_HALL_ARBITER_H
#define ORRERY_SERVER_HALL_ARBITER_H

#include "server/hall/state.h"

// A game at its start, with a shared ruleset where there is room for one. NULL with a note in the hall's
// report.
orrery_game *arbiter_new_game(Hall *hall, const Terms *terms);

// The sheet's game, for the caller to free. NULL if the sheet is damaged or memory has run out.
orrery_game *arbiter_replay(Hall *hall, const Sheet *sheet);

// Makes room->game agree with the room's sheet, or returns false.
bool arbiter_recall(Room *room);
void arbiter_forget(Room *room);

// Writes how a game stands at `time`, all but its moves.
void arbiter_write(Sheet *sheet, const orrery_game *game, int64_t time);

// Ends a game without a result.
void arbiter_call_off(Sheet *sheet, const char *ending, const char *sentence);

#endif
