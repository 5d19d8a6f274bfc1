#include "engine/endings/retrograde.h"

#include "engine/endings/probe.h"

#include <string.h>

#define PEEK(byte) __atomic_load_n(&(byte), __ATOMIC_RELAXED)

HOT void set_value(PartialTable *partial, uint32_t index, Colour turn, Value value) {
    __atomic_store_n(&partial->values[index], (uint8_t)value, __ATOMIC_RELAXED);
    if (!atomic_load_explicit(&partial->pending[turn][value], memory_order_relaxed))
        atomic_store_explicit(&partial->pending[turn][value], true, memory_order_relaxed);
}

static void initialise_entry(PartialTable *partial, uint32_t index, Position *position) {
    MoveSets sets;
    position->rules->kernel->generate(&sets, position);
    Value best = sets.count > 0 ? UNKNOWN : in_check(position) ? MATED : DRAWN;
    int moves_left = 0;
    for (const MoveSet *set = sets.set; set < sets.set + sets.count; set++) {
        Cell from = move_from(move_in_set(set, first_square(set->targets)));
        Bitboard conversions = set->targets;
        if (role_of(position->piece_on[from]) != PAWN)
            conversions &= occupied_on(position, level_of(from));
        moves_left += count_squares(set->targets ^ conversions);
        while (conversions) {
            Value value =
                value_of_move(partial->tables, position, move_in_set(set, pop_square(&conversions)));
            if (best == UNKNOWN || rank_value(value) > rank_value(best))
                best = value;
        }
    }
    partial->moves_left[index] = (uint8_t)(moves_left + (best == DRAWN));
    set_value(partial, index, position->turn, best == UNKNOWN ? DRAWN : best);
}

void initialise_entries(PartialTable *partial, uint32_t first, uint32_t end) {
    Position position = empty_position(partial->tables->rules);
    for (uint32_t index = first; index < end; index++) {
        Placement placement = placement_at(partial->layout, index);
        if (place_pieces(&position, partial->layout, &placement)) {
            initialise_entry(partial, index, &position);
            remove_pieces(&position, partial->layout, &placement);
        } else {
            partial->values[index] = NO_POSITION;
        }
    }
}

// A position that moves are being taken back from.
typedef struct {
    PartialTable *partial;
    const Cell *cells;
    Bitboard occupied[MAX_LEVELS];
    Colour mover;
    Value value; // of those moves
} Successor;

HOT void update_predecessor(const Successor *successor, uint32_t index) {
    PartialTable *partial = successor->partial;
    Value known = PEEK(partial->values[index]);
    if (known == NO_POSITION)
        return;
    bool improves = is_win(successor->value)
                        ? !is_win(known) || known > successor->value
                        : !is_win(known) &&
                              __atomic_sub_fetch(&partial->moves_left[index], 1, __ATOMIC_RELAXED) == 0 &&
                              known < successor->value;
    if (improves)
        set_value(partial, index, successor->mover, successor->value);
}

static bool is_attacked(const Successor *successor, Cell cell) {
    const Layout *layout = successor->partial->layout;
    const Rules *rules = successor->partial->tables->rules;
    for (int i = 0; i < layout->pieces; i++) {
        Piece piece = layout->digits[i].piece;
        Cell from = successor->cells[i];
        if (colour_of(piece) != successor->mover && level_of(from) == level_of(cell) &&
            (rules->kernel->attacks(rules, piece, square_of(from), successor->occupied[level_of(cell)]) &
             bit(cell)))
            return true;
    }
    return false;
}

// A move between two valid positions is legal, unless it is a king's that transfers from an unsafe cell.
static void unmove_piece(const Successor *successor, int moved) {
    const Tables *tables = successor->partial->tables;
    const Layout *layout = successor->partial->layout;
    const Digit *digit = &layout->digits[moved];
    bool king = role_of(digit->piece) == KING;
    Cell to = successor->cells[moved];
    uint32_t others = (uint32_t)successor->mover * layout->pawn_slice_size;
    for (int i = 0; i < layout->pieces; i++)
        others += i == moved ? 0 : layout->digits[i].offset[successor->cells[i]];

    for (int level = 0; level < tables->shape.levels; level++) {
        Cell landing = cell_at(level, square_of(to));
        Bitboard occupied = successor->occupied[level];
        if (!(tables->shape.transfers[king][level][level_of(to)] & bit(to)) ||
            (landing != to && ((occupied & bit(landing)) || (king && is_attacked(successor, landing)))))
            continue;
        Bitboard origins =
            tables->rules->kernel->attacks(tables->rules, digit->piece, square_of(to), occupied);
        origins &=
            ~occupied & (moved == layout->pawns ? layout->symmetries->canonical_cells[level] : EVERYWHERE);
        while (origins)
            update_predecessor(successor, others + digit->offset[cell_at(level, pop_square(&origins))]);
    }
}

HOT Successor successor_of(PartialTable *partial, const Placement *placement, Value value) {
    Successor successor = {partial, placement->cells, {0}, !placement->turn, before_move(value)};
    for (int i = 0; i < partial->layout->pieces; i++)
        successor.occupied[level_of(placement->cells[i])] |= bit(placement->cells[i]);
    return successor;
}

// Each move that was counted in `moves_left` must be taken back exactly once. So White's king steps back only
// to a canonical cell, but from every symmetric image of this position.
static void propagate_from(PartialTable *partial, uint32_t index, Value value) {
    const Layout *layout = partial->layout;
    Placement placement = placement_at(layout, index);
    Successor successor = successor_of(partial, &placement, value);
    for (int i = 0; i < layout->pieces; i++)
        if (i >= layout->pawns && colour_of(layout->digits[i].piece) == successor.mover)
            unmove_piece(&successor, i);
    if (successor.mover != WHITE)
        return;
    const Symmetries *symmetries = layout->symmetries;
    for (Cell king = symmetries->next_adjacent_image[placement.cells[layout->pawns]]; king != NO_CELL;
         king = symmetries->next_adjacent_image[king]) {
        Placement image = placement;
        for (int i = 0; i < layout->pieces; i++)
            image.cells[i] = symmetries->from_canonical[king][placement.cells[i]];
        successor = successor_of(partial, &image, value);
        unmove_piece(&successor, layout->pawns);
    }
}

uint32_t propagate_value(PartialTable *partial, uint32_t first, uint32_t end, Value value) {
    uint32_t found = 0;
    uint8_t *values = partial->values;
    for (uint8_t *at = values + first; (at = memchr(at, value, (size_t)(values + end - at))); at++, found++) {
        uint32_t index = (uint32_t)(at - values);
        // Every conversion loses by now, but another move may yet hold out.
        if (!is_win(value) && partial->moves_left[index] > 0)
            *at = DRAWN;
        else
            propagate_from(partial, index, value);
    }
    return found;
}
