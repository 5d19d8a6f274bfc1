// liborrery: the rules of Spherical Chess, Space Chess and orthodox chess, and an engine for them.
//
// Conventions throughout:
// - Outputs come first. A failed call leaves its outputs and its handles as they were, unless it says not.
// - A handle that comes through `**out` is yours, to give back to its `_free`, which accepts NULL. A pointer
//   that is returned is borrowed.
// - What you pass is read during the call and may be freed after it, unless it is said to be lent or kept. A
//   callback and its `context` must last as long as they can be called.
// - A report or a visitor may always be NULL. Any other pointer may be NULL only where that is said.
// - A struct with a `size` field can grow: zero it, and set `size` to its sizeof. A field left zero takes its
//   default.
// - Later versions append to enums, so be ready for a value that you do not know. An ORRERY_MAX_ limit may
//   rise, and no struct's size depends on one.
// - A sentence is for people, and may be reworded. Programs go by the codes, or by its message.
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
#include <orrery/message.h>
#include <orrery/notation.h>
#include <orrery/pgn.h>
#include <orrery/position.h>
#include <orrery/rating.h>
#include <orrery/referee.h>
#include <orrery/report.h>
#include <orrery/review.h>
#include <orrery/route.h>
#include <orrery/rules.h>
#include <orrery/tables.h>
#include <orrery/threats.h>

#endif
