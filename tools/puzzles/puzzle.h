// A puzzle, and its line of text. docs/program/formats.md has the format.
#ifndef TOOLS_PUZZLES_PUZZLE_H
#define TOOLS_PUZZLES_PUZZLE_H

#include <orrery/orrery.h>
#include <stdio.h>

enum { MOST_STEPS = 5, MOST_EQUALS = 5, ID_LENGTH = 6, PUZZLE_FEN_SIZE = 320, PUZZLE_LINE_SIZE = 1024 };
enum { MOST_LEGAL_MOVES = 2048 };

// A clear win, counted in pawns: what the solver gains, and how far ahead that leaves them.
enum { LEAST_GAIN = 3, LEAST_LEAD = 2 };

typedef struct {
    char id[ID_LENGTH + 1];
    int level;       // the lowest that finds the whole solution; 0 until that is known
    unsigned themes; // a bit for each Theme
    char fen[PUZZLE_FEN_SIZE];
    orrery_move moves[2 * MOST_STEPS]; // the mistake, then the solver's moves and the replies in turn
    int move_count;
    orrery_move equals[MOST_EQUALS]; // the other last moves that win too
    int equal_count;
} Puzzle;

orrery_engine *small_engine(void);
orrery_move_info move_info(const orrery_position *position, orrery_move move);
int piece_value(char piece);
int material_lead(const orrery_position *position, orrery_colour side);
bool gives_mate(orrery_position *position, orrery_move move);

// The position after the first `plies` of the puzzle's moves, for the caller to free.
orrery_position *puzzle_position(const Puzzle *puzzle, const orrery_rules *rules, int plies);

// The same for positions that differ only by a turn of the globe, a mirror, or a swap of colours.
void position_id(char out[ID_LENGTH + 1], const orrery_position *position);

// False unless the line is a puzzle whose moves are legal.
bool read_puzzle(Puzzle *out, const orrery_rules *rules, const char *line);
void write_puzzle(FILE *file, const Puzzle *puzzle, const orrery_rules *rules);

#endif
