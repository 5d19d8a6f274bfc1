#include "engine/endings/retrograde.h"

#include "engine/endings/probe.h"

#include <string.h>

#define PEEK(byte) __atomic_load_n(&(byte), __ATOMIC_RELAXED)

HOT void set_value(Draft *draft, uint32_t index, Colour turn, Value value) {
    __atomic_store_n(&draft->values[index], (uint8_t)value, __ATOMIC_RELAXED);
    if (!atomic_load_explicit(&draft->pending[turn][value], memory_order_relaxed))
        atomic_store_explicit(&draft->pending[turn][value], true, memory_order_relaxed);
}

static void seed_entry(Draft *draft, uint32_t index, Position *position) {
    MoveSets sets;
    position->rules->kernel->generate(&sets, position);
    Value best = sets.count > 0 ? UNKNOWN : in_check(position) ? MATED : DRAWN;
    int hopes = 0;
    for (const MoveSet *set = sets.set; set < sets.set + sets.count; set++) {
        Cell from = move_from(move_in_set(set, first_square(set->targets)));
        Bitboard exits = set->targets;
        if (role_of(position->piece_on[from]) != PAWN)
            exits &= occupied_on(position, level_of(from));
        hopes += count_squares(set->targets ^ exits);
        while (exits) {
            Value value = value_of_move(draft->tables, position, move_in_set(set, pop_square(&exits)));
            if (best == UNKNOWN || appeal_of(value) > appeal_of(best))
                best = value;
        }
    }
    draft->hopes[index] = (uint8_t)(hopes + (best == DRAWN));
    set_value(draft, index, position->turn, best == UNKNOWN ? DRAWN : best);
}

void seed_entries(Draft *draft, uint32_t first, uint32_t end) {
    Position position = empty_position(draft->tables->rules);
    for (uint32_t index = first; index < end; index++) {
        Placement placement = placement_at(draft->layout, index);
        if (set_out(&position, draft->layout, &placement)) {
            seed_entry(draft, index, &position);
            clear_away(&position, draft->layout, &placement);
        } else {
            draft->values[index] = NO_POSITION;
        }
    }
}

// A position that moves are being taken back from.
typedef struct {
    Draft *draft;
    const Cell *cells;
    Bitboard occupied[MAX_LEVELS];
    Colour mover;
    Value worth; // of those moves
} Sequel;

HOT void tell_predecessor(const Sequel *sequel, uint32_t index) {
    Draft *draft = sequel->draft;
    Value known = PEEK(draft->values[index]);
    if (known == NO_POSITION)
        return;
    bool improves = is_win(sequel->worth)
                        ? !is_win(known) || known > sequel->worth
                        : !is_win(known) &&
                              __atomic_sub_fetch(&draft->hopes[index], 1, __ATOMIC_RELAXED) == 0 &&
                              known < sequel->worth;
    if (improves)
        set_value(draft, index, sequel->mover, sequel->worth);
}

static bool is_attacked(const Sequel *sequel, Cell cell) {
    const Layout *layout = sequel->draft->layout;
    const Rules *rules = sequel->draft->tables->rules;
    for (int i = 0; i < layout->pieces; i++) {
        Piece piece = layout->digits[i].piece;
        Cell from = sequel->cells[i];
        if (colour_of(piece) != sequel->mover && level_of(from) == level_of(cell) &&
            (rules->kernel->attacks(rules, piece, square_of(from), sequel->occupied[level_of(cell)]) &
             bit(cell)))
            return true;
    }
    return false;
}

// A move between two valid positions is legal, unless it is a king's that transfers from an unsafe cell.
static void take_back(const Sequel *sequel, int moved) {
    const Tables *tables = sequel->draft->tables;
    const Layout *layout = sequel->draft->layout;
    const Digit *digit = &layout->digits[moved];
    bool king = role_of(digit->piece) == KING;
    Cell to = sequel->cells[moved];
    uint32_t others = (uint32_t)sequel->mover * layout->sheet_size;
    for (int i = 0; i < layout->pieces; i++)
        others += i == moved ? 0 : layout->digits[i].offset[sequel->cells[i]];

    for (int level = 0; level < tables->shape.levels; level++) {
        Cell landing = cell_at(level, square_of(to));
        Bitboard occupied = sequel->occupied[level];
        if (!(tables->shape.transfers[king][level][level_of(to)] & bit(to)) ||
            (landing != to && ((occupied & bit(landing)) || (king && is_attacked(sequel, landing)))))
            continue;
        Bitboard origins =
            tables->rules->kernel->attacks(tables->rules, digit->piece, square_of(to), occupied);
        origins &= ~occupied & (moved == layout->pawns ? layout->folding->homes[level] : EVERYWHERE);
        while (origins)
            tell_predecessor(sequel, others + digit->offset[cell_at(level, pop_square(&origins))]);
    }
}

HOT Sequel sequel_of(Draft *draft, const Placement *placement, Value value) {
    Sequel sequel = {draft, placement->cells, {0}, !placement->turn, before_move(value)};
    for (int i = 0; i < draft->layout->pieces; i++)
        sequel.occupied[level_of(placement->cells[i])] |= bit(placement->cells[i]);
    return sequel;
}

// Each move that seeding counted must be taken back exactly once, or the hopes would go wrong. So White's
// king steps back only to a home, but from every image of the position that folds onto this one.
static void spread_from(Draft *draft, uint32_t index, Value value) {
    const Layout *layout = draft->layout;
    Placement placement = placement_at(layout, index);
    Sequel sequel = sequel_of(draft, &placement, value);
    for (int i = 0; i < layout->pieces; i++)
        if (i >= layout->pawns && colour_of(layout->digits[i].piece) == sequel.mover)
            take_back(&sequel, i);
    if (sequel.mover != WHITE)
        return;
    const Folding *folding = layout->folding;
    for (Cell king = folding->next_doorstep[placement.cells[layout->pawns]]; king != NO_CELL;
         king = folding->next_doorstep[king]) {
        Placement image = placement;
        for (int i = 0; i < layout->pieces; i++)
            image.cells[i] = folding->unfold[king][placement.cells[i]];
        sequel = sequel_of(draft, &image, value);
        take_back(&sequel, layout->pawns);
    }
}

uint32_t spread_value(Draft *draft, uint32_t first, uint32_t end, Value value) {
    uint32_t found = 0;
    uint8_t *values = draft->values;
    for (uint8_t *at = values + first; (at = memchr(at, value, (size_t)(values + end - at))); at++, found++) {
        uint32_t index = (uint32_t)(at - values);
        // Every exit loses by now, but another move may yet hold out.
        if (!is_win(value) && draft->hopes[index] > 0)
            *at = DRAWN;
        else
            spread_from(draft, index, value);
    }
    return found;
}
