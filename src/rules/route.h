// Tracing the ways from one square to another.
#ifndef ORRERY_RULES_ROUTE_H
#define ORRERY_RULES_ROUTE_H

#include "base/message.h"
#include "rules/position.h"

#include <orrery/route.h>

// No line has more than 16 squares, and a piece has one route in each direction at most.
enum { MAX_ROUTE_LENGTH = 16, MAX_ROUTES = DIRECTIONS };

typedef struct {
    Cell cells[MAX_ROUTE_LENGTH];
    size_t length;
    unsigned crossings;
} Route;

// The routes by which a piece of this role gets to a square past `obstacles`, shortest first. A pawn's and a
// king's are the shortest line, whether or not the piece may go that far.
size_t trace_routes(Route out[MAX_ROUTES], const Rules *rules, Role role, Cell from, Square to,
                    Bitboard obstacles);

// The shortest route of any attack by a side on a cell. False if there is none.
bool find_attack(Route *out, const Position *position, Cell cell, Colour side);

// `crossings` must not be 0.
MessageId way_message(unsigned crossings);

// Borrows the route's cells. `end` is where the piece finally stands.
orrery_route public_route(const Route *route, Cell end);

orrery_note note_on_route(orrery_reason reason, const Route *route);

#endif
