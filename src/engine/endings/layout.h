// Where each position of an ending lies in its table, and what is kept there.
#ifndef ORRERY_ENGINE_ENDINGS_LAYOUT_H
#define ORRERY_ENGINE_ENDINGS_LAYOUT_H

#include "engine/endings/shape.h"

// An entry is a byte: DRAWN, NO_POSITION, or one more than the plies to mate. UNKNOWN is never stored.
typedef int Value;
enum { UNKNOWN = -1, DRAWN, MATED, LONGEST_VALUE = 254, NO_POSITION };

HOT bool is_win(Value value) {
    return value > DRAWN && value % 2 == 0;
}

// What a move is worth, given the value of the position that it leads to.
HOT Value before_move(Value after) {
    return after > DRAWN ? after + 1 : after;
}

// Greater for what the side to move prefers.
HOT int rank_value(Value value) {
    return value == DRAWN ? 0 : is_win(value) ? 1000 - value : value - 1000;
}

enum { MOST_PIECES = 4, MOST_MEN = MOST_PIECES - 2 }; // men are the pieces besides the kings

typedef struct {
    Piece piece;
    uint32_t count;
    uint8_t cells[MAX_CELLS];   // those on which the piece may stand
    uint32_t offset[MAX_CELLS]; // what each of them adds to the index
} Digit;

// An index is a number whose digits are, from the highest: the pawns, the turn, White's king, Black's king
// and the other pieces. So the positions with the same pawns and turn, which are called a pawn slice, lie
// together.
typedef struct {
    const Symmetries *symmetries;
    int pieces;
    int pawns; // which is also the place of White's king in `digits`
    Digit digits[MOST_PIECES];
    uint32_t pawn_slice_size;
    uint32_t size;
} Layout;

typedef struct {
    Cell cells[MOST_PIECES]; // in the order of the digits
    Colour turn;
} Placement;

// The second of `men` may be NO_PIECE.
void plan_layout(Layout *layout, const Shape *shape, const Piece men[MOST_MEN]);

HOT uint32_t index_of(const Layout *layout, const Placement *placement) {
    const uint8_t *to_canonical = layout->symmetries->to_canonical[placement->cells[layout->pawns]];
    uint32_t index = (uint32_t)placement->turn * layout->pawn_slice_size;
    for (int i = 0; i < layout->pieces; i++)
        index += layout->digits[i].offset[to_canonical[placement->cells[i]]];
    return index;
}

HOT Placement placement_at(const Layout *layout, uint32_t index) {
    Placement placement = {0};
    for (int i = layout->pieces - 1; i >= 0; i--) {
        const Digit *digit = &layout->digits[i];
        placement.cells[i] = digit->cells[index % digit->count];
        index /= digit->count;
        if (i == layout->pawns) {
            placement.turn = (Colour)(index % 2);
            index /= 2;
        }
    }
    return placement;
}

// Sets the pieces out on an empty board. False, and the board stays empty, if they make no valid position.
bool place_pieces(Position *position, const Layout *layout, const Placement *placement);
void remove_pieces(Position *position, const Layout *layout, const Placement *placement);

#endif
