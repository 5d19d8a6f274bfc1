// What a puzzle shows, worked out by rule from its solution. themes.c has each rule.
#ifndef TOOLS_PUZZLES_THEMES_H
#define TOOLS_PUZZLES_THEMES_H

#include "puzzle.h"

typedef enum {
    // What only the variants have.
    THEME_POLE,
    THEME_SEAM,
    THEME_TWO_ROUTES,
    THEME_STAR,
    THEME_ARRIVAL,

    // Each puzzle has one of these goals.
    THEME_MATE_1,
    THEME_MATE_2,
    THEME_MATE_3,
    THEME_MATE_4,
    THEME_MATE_5,
    THEME_MATERIAL,

    THEME_FORK,
    THEME_SACRIFICE,
    THEME_DISCOVERY,
    THEME_QUIET,
    THEME_PROMOTION,
    THEMES,
} Theme;

static inline bool has_theme(const Puzzle *puzzle, Theme theme) {
    return puzzle->themes >> theme & 1;
}

const char *theme_name(Theme theme);

// Names separated by spaces. False if one is unknown.
bool read_themes(unsigned *out, const char *names);

unsigned find_themes(const Puzzle *puzzle, const orrery_rules *rules);

#endif
