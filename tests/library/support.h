// Shorthand for the library's tests. Each function fails the running test if the library refuses it.
#ifndef TESTS_LIBRARY_SUPPORT_H
#define TESTS_LIBRARY_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <orrery/orrery.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define EMPTY_BOARD "8/8/8/8/8/8/8/8"

// cmocka's own assertions cannot say which position failed. The abort tells analysers that this never
// returns.
#define require(condition, ...)                                                                              \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            print_error(__VA_ARGS__);                                                                        \
            print_error("\n");                                                                               \
            fail();                                                                                          \
            abort();                                                                                         \
        }                                                                                                    \
    } while (0)

enum { BOARD_CELLS = 64, MAX_CELLS = 192, MAX_MOVES = 2048 };

typedef struct {
    char text[320];
} short_text;

typedef struct {
    orrery_move moves[MAX_MOVES];
    size_t count;
} move_list;

// `game` is a variant's name and then any settings as command-line flags: "space --stars -".
orrery_rules *new_rules(const char *game);
orrery_position *new_position(const char *game, const char *fen);
orrery_game *new_game(const char *game, const char *fen);
orrery_game *new_timed_game(const char *game, const char *fen, int64_t clock_ms, int64_t increment_ms);
orrery_report *new_report(void);

bool is_variant(const orrery_position *position, const char *name);
int cell_count(const orrery_position *position);
orrery_colour colour_of(char piece);
move_list listed_moves(const orrery_position *position);
orrery_move read_move(const orrery_position *position, const char *text);
orrery_move_info describe_move(const orrery_position *position, orrery_move move);
uint64_t perft(const orrery_position *position, unsigned depth);
bool is_checkmate(const orrery_position *position);

short_text fen_text(const orrery_position *position);
short_text san_text(const orrery_position *position, orrery_move move);
short_text uci_text(const orrery_position *position, orrery_move move);
short_text cell_names(const orrery_rules *rules, const orrery_cell *cells, size_t count);

// A FEN for pieces listed by cell, followed by `fields`.
short_text fen_from_cells(const char *pieces, int levels, const char *fields);

// Plays moves separated by spaces, all at the time `now`.
void play_at(orrery_game *game, const char *moves, int64_t now);
void play(orrery_game *game, const char *moves);
orrery_game_state state_of(const orrery_game *game);

// NULL if there is none of that name.
const orrery_argument *argument_named(const orrery_message *message, const char *name);

// Checks a template's syntax and, unless `message` is NULL, that it has the arguments of every branch.
void check_template(const char *text, const orrery_message *message);
void check_arguments(const orrery_message *message);

// Also checks the note's arguments.
const orrery_note *first_note(const orrery_report *report);

#endif
