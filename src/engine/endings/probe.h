// Looking positions up.
#ifndef ORRERY_ENGINE_ENDINGS_PROBE_H
#define ORRERY_ENGINE_ENDINGS_PROBE_H

#include "engine/endings/catalogue.h"

// The ending of a position, its castling rights and first moves aside. NULL if it has too many pieces.
const MaterialEntry *material_entry(const Tables *tables, const Position *position);

// For the side to move. A position with an en passant right is not stored, so its moves are tried.
Value probe_value(Tables *tables, const Position *position);

// What a legal move is worth to the mover. The position is left as it was.
Value value_of_move(Tables *tables, Position *position, Move move);

// The value of the best move, which is UNKNOWN if that of any move is.
Value best_of_moves(Move *best, Tables *tables, const Position *position);

#endif
