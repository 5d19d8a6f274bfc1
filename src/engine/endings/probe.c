#include "engine/endings/probe.h"

#include "base/memory.h"
#include "engine/endings/file.h"
#include "rules/history.h"

#include <limits.h>

typedef struct {
    Piece pieces[MOST_MEN];
    Cell cells[MOST_MEN];
} Men;

HOT const MaterialEntry *find_men(Men *men, const Tables *tables, const Position *position) {
    *men = (Men){0};
    int count = 0;
    for (int level = 0; level < tables->shape.levels; level++) {
        for (Bitboard left = occupied_on(position, level) ^ position->board[level].role[KING]; left;
             count++) {
            if (count == MOST_MEN || count + 2 == tables->most_pieces)
                return NULL;
            men->cells[count] = cell_at(level, pop_square(&left));
            men->pieces[count] = position->piece_on[men->cells[count]];
        }
    }
    return &tables->by_material[men->pieces[0]][men->pieces[1]];
}

const MaterialEntry *material_entry(const Tables *tables, const Position *position) {
    Men men;
    return find_men(&men, tables, position);
}

static Placement place(const Shape *shape, const MaterialEntry *entry, const Position *position,
                       const Men *men) {
    const Layout *layout = &entry->ending->layout;
    Placement placement = {.turn = position->turn ^ entry->exchanged};
    bool first_is_placed = false;
    for (int i = 0; i < layout->pieces; i++) {
        Piece piece = entry->exchanged ? other_colour(layout->digits[i].piece) : layout->digits[i].piece;
        bool is_first = !first_is_placed && piece == men->pieces[0];
        first_is_placed |= is_first;
        Cell cell = role_of(piece) == KING ? position->king[colour_of(piece)] : men->cells[!is_first];
        placement.cells[i] = entry->exchanged && layout->pawns ? shape->turn_over[cell] : cell;
    }
    return placement;
}

Value probe_value(Tables *tables, const Position *position) {
    Men men;
    const MaterialEntry *entry = find_men(&men, tables, position);
    if (!entry)
        return UNKNOWN;
    Ending *ending = entry->ending;
    if (!ending)
        return DRAWN;
    if (position->state.unmoved)
        return UNKNOWN;
    Move best;
    if (position->state.en_passant != NO_CELL)
        return best_of_moves(&best, tables, position);
    Placement placement = place(&tables->shape, entry, position, &men);
    uint32_t index = index_of(&ending->layout, &placement);
    Value value = ending->values ? ending->values[index] : read_value(tables, ending, index);
    return value == NO_POSITION ? UNKNOWN : value;
}

Value value_of_move(Tables *tables, Position *position, Move move) {
    Undo undo;
    position->rules->kernel->make(position, move, &undo);
    Value after = probe_value(tables, position);
    position->rules->kernel->unmake(position, &undo);
    return before_move(after);
}

// Between equals, a side that is not losing restarts the fifty-move count, and one that is lets it run.
static int preference(const Position *position, Move move, Value value) {
    int progress = captured_by(position, move) ? 2 : role_of(position->piece_on[move_from(move)]) == PAWN;
    return 4 * rank_value(value) + (rank_value(value) < 0 ? -progress : progress);
}

Value best_of_moves(Move *best, Tables *tables, const Position *position) {
    Position scratch = *position;
    Move moves[MAX_MOVES];
    size_t count = legal_moves(moves, position);
    Value best_value = count == 0 && in_check(position) ? MATED : DRAWN;
    int highest = INT_MIN;
    *best = NO_MOVE;
    for (size_t i = 0; i < count; i++) {
        Value value = value_of_move(tables, &scratch, moves[i]);
        if (value == UNKNOWN)
            return UNKNOWN;
        int score = preference(position, moves[i], value);
        if (score > highest) {
            highest = score;
            best_value = value;
            *best = moves[i];
        }
    }
    return best_value;
}

// Whatever the pieces, no table is needed where the game is over.
static orrery_probe probe_without_table(const Position *position, orrery_probe_outcome otherwise) {
    Move moves[MAX_MOVES];
    if (legal_moves(moves, position) == 0)
        return (orrery_probe){.outcome = in_check(position) ? ORRERY_PROBE_LOSS : ORRERY_PROBE_DRAW};
    if (!can_ever_mate(position, WHITE) && !can_ever_mate(position, BLACK))
        return (orrery_probe){.outcome = ORRERY_PROBE_DRAW, .best = moves[0]};
    return (orrery_probe){.outcome = otherwise};
}

static orrery_probe probe(Tables *tables, const Position *position) {
    if (!material_entry(tables, position))
        return probe_without_table(position, ORRERY_PROBE_TOO_MANY);
    if (position->state.unmoved)
        return probe_without_table(position, ORRERY_PROBE_UNMOVED);
    Move best;
    Value value = best_of_moves(&best, tables, position);
    if (value == UNKNOWN)
        return probe_without_table(position, ORRERY_PROBE_MISSING);
    return (orrery_probe){.outcome = value == DRAWN  ? ORRERY_PROBE_DRAW
                                     : is_win(value) ? ORRERY_PROBE_WIN
                                                     : ORRERY_PROBE_LOSS,
                          .moves = value / 2,
                          .best = best};
}

orrery_status orrery_tables_probe(orrery_probe *out, Tables *tables, const orrery_position *position) {
    if (!orrery_tables_suit(tables, position->now.rules))
        return ORRERY_BAD_ARGUMENT;
    orrery_probe found = probe(tables, &position->now);
    return write_sized(out, &found, sizeof found) ? ORRERY_OK : ORRERY_BAD_ARGUMENT;
}
