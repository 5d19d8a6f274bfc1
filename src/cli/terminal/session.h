// The table at which a game is played: the game, who sits on each side, and how it is shown and kept.
#ifndef ORRERY_CLI_TERMINAL_SESSION_H
#define ORRERY_CLI_TERMINAL_SESSION_H

#include "terminal/display/board.h"
#include "terminal/input/input.h"
#include "computer.h"
#include "terminal/saving/save_file.h"

typedef struct {
    orrery_game *game;
    orrery_record *resumed; // what --resume read, or NULL
    orrery_report *report;
    bool human[2]; // by colour
    Opponent opponent;
    View view;
    Input input;
    Record *records;   // every place that the game has been saved to
    Record *autosave;  // the one that --pgn named, or NULL
    Record *last_save; // where a bare `save` goes, or NULL
    bool autosave_failing;
    bool leaving;
} Table;

void table_free(Table *table);

const orrery_position *table_position(const Table *table);
orrery_colour table_turn(const Table *table);
orrery_game_state table_state(const Table *table);
int table_humans(const Table *table);

// The board, the last move, any check, and the result or a draw that can be had.
void show_table(const Table *table);

// These change the game, then save and show it. An action that is refused returns false after saying why.
void play_move(Table *table, orrery_move move);
bool take_action(Table *table, orrery_colour player, orrery_action action);
void take_back(Table *table);

// Whether there is something for take_back(): a move of the player's, a resignation or an agreed draw.
bool can_take_back(const Table *table);

// Writes the --pgn file, if there is one. A stream waits for the `final` call. False if the save failed.
bool autosave(Table *table, bool final);

#endif
