// liborrery: the rules of Spherical Chess, Space Chess and orthodox chess, and an engine for them.
//
// Conventions throughout:
// - Outputs come first. A failed call leaves its outputs and its handles as they were.
// - A `_new` function hands you a handle to give back to `_free`, which accepts NULL.
// - A struct with a `size` field can grow: zero it, and set `size` to its sizeof.
// - A function that fills `char *out, size_t size` acts like snprintf: it returns the length that the whole
//   text needs, and `out` may be NULL when `size` is 0. Arrays are filled in the same way.
// - Handles share no state, so threads may use different ones, or read the same one, at the same time.
#ifndef ORRERY_ORRERY_H
#define ORRERY_ORRERY_H

#include <orrery/attacks.h>
#include <orrery/base.h>
#include <orrery/diagram.h>
#include <orrery/engine.h>
#include <orrery/game.h>
#include <orrery/notation.h>
#include <orrery/pgn.h>
#include <orrery/position.h>
#include <orrery/referee.h>
#include <orrery/report.h>
#include <orrery/review.h>
#include <orrery/route.h>
#include <orrery/rules.h>
#include <orrery/tables.h>

#endif
