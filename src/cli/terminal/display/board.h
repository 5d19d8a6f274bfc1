// A position on the screen: a flat board, the map of the sphere, or Space's boards side by side.
#ifndef ORRERY_CLI_TERMINAL_DISPLAY_BOARD_H
#define ORRERY_CLI_TERMINAL_DISPLAY_BOARD_H

#include <orrery/orrery.h>

typedef struct {
    bool fancy;
    bool from_black;
    int turned; // how many files the sphere's map has been turned by, from 0 to 7
} View;

bool has_seam(const orrery_position *position);

// Marks the last move, any check with its routes, and the `targets`.
void draw_board(const View *view, const orrery_position *position, const orrery_cell *targets,
                size_t target_count);

// A positive number of files brings the right of the map towards the middle.
void turn_view(View *view, int files);
void centre_view(View *view, int file);

#endif
