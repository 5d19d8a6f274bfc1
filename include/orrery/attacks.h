// Which pieces bear on a cell.
#ifndef ORRERY_ATTACKS_H
#define ORRERY_ATTACKS_H

#include <orrery/position.h>

// Writes the cells of up to `capacity` pieces of `side` that attack `cell`, lowest first, and returns how
// many there are: 0 if there is no such cell or side. Pinned pieces attack too, and a piece attacks the
// friend that it guards, but never its own cell.
ORRERY_API size_t orrery_position_attackers(orrery_cell *out, size_t capacity,
                                            const orrery_position *position, orrery_cell cell,
                                            orrery_colour side);

#endif
