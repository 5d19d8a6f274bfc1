#ifndef ORRERY_NOTATION_GUESS_H
#define ORRERY_NOTATION_GUESS_H

#include "rules/rules.h"

// Whether the moves that start at `text` name levels, before their game ends and within `limit` bytes.
bool moves_show_levels(const char *text, size_t limit);

// The game that such moves are of.
const Variant *variant_with_levels(void);

#endif
