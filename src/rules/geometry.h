// What a board's shape implies, worked out from one function that takes a step on it.
#ifndef ORRERY_RULES_GEOMETRY_H
#define ORRERY_RULES_GEOMETRY_H

#include "rules/types.h"

#include <orrery/rules.h>

typedef struct {
    int16_t square;    // NO_SQUARE off the edge
    uint8_t direction; // in which the line goes on
    uint8_t crossings; // ORRERY_CROSSES_ bits
} Step;

typedef Step Stepper(Square from, int direction);

typedef struct {
    Bitboard pawn_attacks[2][64];
    Bitboard reach[ROLES][64]; // on an empty board; not for pawns
    Bitboard ray[64][DIRECTIONS];
    Step step[64][DIRECTIONS];
    uint8_t directions[64][64];           // a bit for each direction that leads from one square to another
    uint8_t distance[64][64];             // in a king's steps
    Bitboard between[64][DIRECTIONS][64]; // the squares passed on the way
    unsigned crossings;                   // of all the steps
} Geometry;

// `geometry` must be all zeros.
void build_geometry(Geometry *geometry, Stepper *stepper);

// The squares of a knight's move: its own, two steps in a straight direction, and one to a side (1 or 3
// right angles). False if the move leaves the board.
bool knight_path(Step path[4], const Geometry *geometry, Square from, int direction, int turn);

HOT int file_change(int direction) {
    static const int CHANGES[DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
    return CHANGES[direction];
}

HOT int rank_change(int direction) {
    static const int CHANGES[DIRECTIONS] = {1, 0, -1, 0, 1, -1, -1, 1};
    return CHANGES[direction];
}

HOT int reverse_direction(int direction) {
    return direction ^ 2;
}

#endif
