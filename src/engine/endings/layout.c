#include "engine/endings/layout.h"

#include "rules/setup.h"

static bool may_stand(const Layout *layout, const Shape *shape, Piece piece, Cell cell) {
    if (piece == make_piece(WHITE, KING))
        return layout->symmetries->images[cell] > 0;
    return role_of(piece) != PAWN || may_hold_pawn(shape->levels, colour_of(piece), cell);
}

static void order_pieces(Layout *layout, const Piece men[MOST_MEN]) {
    for (int i = 0; i < MOST_MEN; i++)
        if (role_of(men[i]) == PAWN)
            layout->digits[layout->pieces++].piece = men[i];
    layout->pawns = layout->pieces;
    for (Colour colour = WHITE; colour <= BLACK; colour++)
        layout->digits[layout->pieces++].piece = make_piece(colour, KING);
    for (int i = 0; i < MOST_MEN; i++)
        if (role_of(men[i]) > PAWN)
            layout->digits[layout->pieces++].piece = men[i];
}

void plan_layout(Layout *layout, const Shape *shape, const Piece men[MOST_MEN]) {
    *layout = (Layout){.size = 1};
    order_pieces(layout, men);
    layout->symmetries = &shape->symmetries[layout->pawns > 0];
    for (int i = layout->pieces - 1; i >= 0; i--) {
        Digit *digit = &layout->digits[i];
        for (Cell cell = 0; cell < shape->cells; cell++) {
            if (may_stand(layout, shape, digit->piece, cell)) {
                digit->offset[cell] = digit->count * layout->size;
                digit->cells[digit->count++] = (uint8_t)cell;
            }
        }
        layout->size *= digit->count;
        if (i == layout->pawns) {
            layout->pawn_slice_size = layout->size;
            layout->size *= 2;
        }
    }
}

static void toggle_all(Position *position, const Layout *layout, const Placement *placement) {
    for (int i = 0; i < layout->pieces; i++)
        toggle_piece(position, layout->digits[i].piece, placement->cells[i]);
}

bool place_pieces(Position *position, const Layout *layout, const Placement *placement) {
    for (int i = 1; i < layout->pieces; i++)
        for (int j = 0; j < i; j++)
            if (placement->cells[i] == placement->cells[j])
                return false;
    toggle_all(position, layout, placement);
    position->turn = placement->turn;
    if (!attackers_of(position, position->king[!position->turn], position->turn))
        return true;
    toggle_all(position, layout, placement);
    return false;
}

void remove_pieces(Position *position, const Layout *layout, const Placement *placement) {
    toggle_all(position, layout, placement);
}
