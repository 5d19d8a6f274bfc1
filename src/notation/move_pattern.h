// What a typed move says, before any position is consulted.
#ifndef ORRERY_NOTATION_MOVE_PATTERN_H
#define ORRERY_NOTATION_MOVE_PATTERN_H

#include "rules/position.h"

enum { UNSPECIFIED = -1, MAX_MOVE_TEXT = 64, MAX_READINGS = 3 };

typedef struct {
    Role role; // ANY_ROLE where a start square stands without a letter
    int from_level;
    int from_file;
    int from_rank;
    int castling_file; // where the king goes, in O-O and O-O-O; then `to` is unspecified
    Square to;
    int to_level;
    Role promotion;
    bool captures;
    bool onto_rook; // castling with the rook on `castling_file`'s side of the board, either way round
} Pattern;

// A leading letter may be a piece, a file or a level, so text can have several readings. The first keeps
// closest to standard notation. Returns their number: 0 if the text is no move.
size_t read_patterns(Pattern out[MAX_READINGS], const char *text, bool levels);

// As in Ce2Be4 or Ce2-Be4, whose capitals are levels.
bool starts_with_two_cells(const char *text);

// Some programs write castling as the king's move onto its own rook: e1h1. Makes such a reading the only one,
// as a castling, and returns the new number of readings.
size_t read_king_onto_rook(Pattern *patterns, size_t count, const Position *position);

// Whether the piece on `from` is one that the pattern could mean.
bool names_piece(const Pattern *pattern, const Position *position, Cell from);

// The square that the pattern's piece goes to.
Square pattern_target(const Pattern *pattern, Colour mover);

#endif
