// What can be typed during a game: a move, or a command such as `undo`.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_COMMANDS_H
#define ORRERY_CLI_TERMINAL_COMMANDS_COMMANDS_H

#include "terminal/session.h"

void run_line(PlaySession *session, const char *line);

// The names of the commands, from 0; NULL past the last.
const char *command_name(size_t index);

bool is_command(const char *line);

// Whether the line is a command that leaves the game as it stands, such as `help`.
bool is_read_only_command(const char *line);

// A Completer, whose context is the session.
void complete_prompt(Completion *completion, const char *first_word, void *context);

// Plays the move, asks which one was meant, or says why it cannot be played.
void enter_move(PlaySession *session, const char *text);

// Says what to type instead. False, and silent, if nothing comes close.
bool suggest_near_match(const PlaySession *session, const char *line);

// Lists every legal move if `square` is empty. Otherwise shows where the piece on it can go.
void show_moves(PlaySession *session, const char *square);

void show_hint(PlaySession *session, const char *unused);

// Acts for the side to move. An empty `word` takes the shortest way to a draw that is open.
void run_draw_command(PlaySession *session, const char *word);

void complete_draw_actions(Completion *completion);

// A few moves as they would be typed in this game.
const char *example_moves(const orrery_rules *rules);

void print_rules(const orrery_rules *rules);

#endif
