// What a network learns from: the positions that self_play printed, each with the chances that it should get.
#ifndef ORRERY_TOOLS_TRAIN_SAMPLES_H
#define ORRERY_TOOLS_TRAIN_SAMPLES_H

#include "engine/eval/kernel/layers.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    uint8_t kind; // PIECE_ROLES more for an enemy's
    uint8_t cell;
} PlacedPiece;

typedef struct {
    uint16_t row : 10; // WEIGHT_COUNT more for an enemy's
    uint16_t times : 6;
} Use;
_Static_assert(2 * WEIGHT_COUNT <= 1 << 10, "a use names any term");

// All is as the side to move sees it, and of two values that side's comes first.
typedef struct {
    size_t first_use;
    float target;
    int16_t hand_made; // before it is scaled
    uint8_t phase;
    uint8_t scales[2]; // of a lead for each side
    uint8_t kings[2];
    uint8_t use_count;
    uint8_t piece_count;
    bool is_held_out;
    PlacedPiece pieces[2 * MAX_PIECES];
} Sample;

enum { CHECK_POSITIONS = 2000 };

typedef struct {
    Sample *samples;
    size_t count;
    size_t games;
    Use *uses;

    // Whole positions for the first held-out samples, on which the finished network is tried.
    struct {
        Position position;
        size_t sample;
    } check_positions[CHECK_POSITIONS];
    size_t check_position_count;
} Dataset;

// Reports a bad line, and exits.
void read_dataset(Dataset *dataset, FILE *input, const Rules *rules);

enum { CHANCES_SPREAD = 200 };

static inline float chances_of(float centipawns) {
    return 1 / (1 + expf(-centipawns / CHANCES_SPREAD));
}

#endif
