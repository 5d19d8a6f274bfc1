// The JSON shapes that several exports share. bindings/js/src/decode.ts reads them.
#ifndef ORRERY_WASM_BOARD_H
#define ORRERY_WASM_BOARD_H

#include "answer.h"

enum { FEN_SIZE = 256, MOVE_SIZE = 16 };

// The moves of one piece, in an array that the caller frees.
orrery_move *moves_from(size_t *count, const orrery_position *position, orrery_cell from);

// An item of an array, in the shape of a visitor.
void put_route(const orrery_route *route, void *context);

// Null unless the position lists the move.
void put_move(const orrery_position *position, orrery_move move);
void put_moves(const orrery_position *position, const orrery_move *moves, size_t count);

// `position` is where any candidates would be played. Without one they are left out.
void put_note(const orrery_note *note, const orrery_position *position);

// Null for NULL.
void put_message(const orrery_message *message);

// The same for a message that a call has just made, which it frees. `*message` must have started as NULL.
void put_new_message(orrery_status status, orrery_message *const *message);

#endif
