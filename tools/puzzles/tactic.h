// A quick look for a combination, by forcing moves and a count of material alone. It costs a small part of
// the engine's shortest search, and may be wrong either way: it only says where a search is worth making.
#ifndef TOOLS_PUZZLES_TACTIC_H
#define TOOLS_PUZZLES_TACTIC_H

#include "rules/position.h"

// The first moves that are tried. A forcing one is a check, a capture, a promotion or a fork.
typedef enum { CHECKS, FORCING, QUIET, DISCOVERIES } Breadth;

typedef struct {
    Move first; // NO_MOVE unless exactly one move seems to win
    int moves;  // the winner's, to the end
} Tactic;

// After the first move the winner only checks, until the mate or the capture.
Tactic find_mate(const Position *position, Breadth breadth);

// Nothing if a loose piece can be taken at once.
Tactic find_gain(const Position *position, Breadth breadth);

#endif
