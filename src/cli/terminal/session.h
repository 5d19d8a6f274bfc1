// One run of `orrery play`: the game, who plays each side, and how it is shown and saved.
#ifndef ORRERY_CLI_TERMINAL_SESSION_H
#define ORRERY_CLI_TERMINAL_SESSION_H

#include "computer.h"
#include "terminal/display/board.h"
#include "terminal/input/input.h"
#include "terminal/saving/save_file.h"

typedef struct {
    orrery_game *game;
    orrery_record *resumed; // what --resume read, or NULL
    orrery_report *report;
    bool human[2]; // by colour
    Computer computer;
    View view;
    Input input;
    SaveFile *save_files; // every place that the game has been saved to
    SaveFile *autosave;   // the one that --pgn named, or NULL
    SaveFile *last_save;  // where a bare `save` goes, or NULL
    bool autosave_failing;
    bool leaving;
} PlaySession;

void session_free(PlaySession *session);

const orrery_position *session_position(const PlaySession *session);
orrery_colour session_turn(const PlaySession *session);
orrery_game_state session_state(const PlaySession *session);
int session_humans(const PlaySession *session);

// A move that brings about a third repetition or the fiftieth move, or ORRERY_NO_MOVE.
orrery_move session_drawing_move(const PlaySession *session);

// The board, the last move, any check, and the result or a draw that can be had.
void show_game(const PlaySession *session);

// These change the game, then save and show it. An action that is refused returns false after saying why.
void play_move(PlaySession *session, orrery_move move);
void play_and_claim(PlaySession *session, orrery_move move);
bool take_action(PlaySession *session, orrery_colour player, orrery_action action);
void take_back(PlaySession *session);

// Whether there is something for take_back(): a move of the player's, a resignation or an agreed draw.
bool can_take_back(const PlaySession *session);

// Writes the --pgn file, if there is one. A stream waits for the `final` call. False if the save failed.
bool autosave(PlaySession *session, bool final);

#endif
