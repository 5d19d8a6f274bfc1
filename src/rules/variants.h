// The list of games.
#ifndef ORRERY_RULES_VARIANTS_H
#define ORRERY_RULES_VARIANTS_H

#include "rules/rules.h"

// A row for each file in games/. The first is the default.
#define FOR_EACH_GAME(ROW)                                                                                   \
    ROW(spherical)                                                                                           \
    ROW(space)                                                                                               \
    ROW(chess)

#define NUMBER_GAME(game) GAME_##game,
enum { FOR_EACH_GAME(NUMBER_GAME) GAMES };

// The game that `name` spells, or NULL.
const Variant *find_variant(const char *name);

// `game` is less than GAMES.
const Variant *variant_at(size_t game);
size_t game_of(const Variant *variant);

// The options of all the games, by an index below ALL_OPTIONS. NULL where a game has fewer than it might.
enum { ALL_OPTIONS = GAMES * MAX_OPTIONS };
const orrery_option *any_option(size_t index);

// The index of the option that has this PGN tag, in any case, or else ALL_OPTIONS.
size_t option_tagged(const char *tag);

#endif
