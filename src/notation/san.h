#ifndef ORRERY_NOTATION_SAN_H
#define ORRERY_NOTATION_SAN_H

#include "rules/position.h"

// The longest is like "C:dxe8=Q/B+".
typedef struct {
    char text[12];
} San;

// `move` must be legal.
San san_of(const Position *position, Move move);

#endif
