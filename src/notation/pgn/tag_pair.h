// One tag pair, however sloppily it was typed.
#ifndef ORRERY_NOTATION_PGN_TAG_PAIR_H
#define ORRERY_NOTATION_PGN_TAG_PAIR_H

#include "notation/pgn/tags.h"

// Each has room for one byte past its limit, so that a text that is too long is seen to be.
typedef struct {
    char name[MAX_TAG_NAME + 2];
    char value[MAX_TAG_VALUE + 2];
    bool irregular;
    bool renamed; // the name is not quite as it was typed
} TagPair;

// `text` starts with a bracket. Returns the length of the tag, or 0 if what follows is no tag's name.
size_t scan_tag(TagPair *out, const char *text);

#endif
