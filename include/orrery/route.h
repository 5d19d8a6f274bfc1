// The way that a move or a check takes across the board.
#ifndef ORRERY_ROUTE_H
#define ORRERY_ROUTE_H

#include <orrery/position.h>

// Only the library makes routes, so the struct may grow at its end.
typedef struct {
    // From the piece to the end of its ordinary move, each cell a neighbour of the one before. A knight's
    // route is two steps and a turn, whatever stands there.
    const orrery_cell *cells;
    size_t length;
    orrery_cell transfer; // the cell that the piece then transfers to, or ORRERY_NO_CELL
    unsigned crossings;   // ORRERY_CROSSES_ bits
    const char *way;      // the crossings in words, such as "over the north pole"; empty if there are none
} orrery_route;

// The route is borrowed for the length of the call.
typedef void orrery_route_visitor(const orrery_route *route, void *context);

// Visits every open route of a move, shortest first, and returns their number: 0 unless the position lists
// the move. Castling gives the king's route, then the rook's.
ORRERY_API size_t orrery_move_routes(const orrery_position *position, orrery_move move,
                                     orrery_route_visitor *visit, void *context);

// The same for every route by which the side to move is in check, each from the checker to the king.
ORRERY_API size_t orrery_check_routes(const orrery_position *position, orrery_route_visitor *visit,
                                      void *context);

// Visits the route for an arrow between two cells, and returns 1; or 0 if either is no cell, or they are the
// same. It is the way that the piece on `from` would go, past other pieces if need be. Failing that it is the
// shortest way of a queen or a knight, or else a king's walk. A cell of another level is reached by transfer.
ORRERY_API size_t orrery_arrow_route(const orrery_position *position, orrery_cell from, orrery_cell to,
                                     orrery_route_visitor *visit, void *context);

#endif
