// Going through a finished table: counting its wins, and checking it against the move generator.
#include "base/memory.h"
#include "engine/endings/file.h"
#include "engine/endings/probe.h"
#include "rules/history.h"

static orrery_position *position_at(const Tables *tables, const Layout *layout, uint32_t index) {
    Position position = empty_position(tables->rules);
    Placement placement = placement_at(layout, index);
    place_pieces(&position, layout, &placement);
    position.ply = position.turn;
    position.state.key = fresh_key(&position);
    return start_history(&position);
}

// Returns the index of a longest win, if there is one.
static uint32_t count_entries(orrery_census *census, const Ending *ending, Colour turn) {
    const Layout *layout = &ending->layout;
    uint32_t longest_at = 0;
    for (uint32_t pawn_slice = turn * layout->pawn_slice_size; pawn_slice < layout->size;
         pawn_slice += 2 * layout->pawn_slice_size) {
        for (uint32_t index = pawn_slice; index < pawn_slice + layout->pawn_slice_size; index++) {
            Value value = ending->values[index];
            if (value == NO_POSITION)
                continue;
            unsigned images = layout->symmetries->images[placement_at(layout, index).cells[layout->pawns]];
            census->legal += images;
            if (value != DRAWN)
                *(is_win(value) ? &census->won : &census->lost) += images;
            if (is_win(value) && value / 2 > census->longest) {
                census->longest = value / 2;
                longest_at = index;
            }
        }
    }
    // Two like men are in the table both ways round.
    if (ending->men[0] == ending->men[1]) {
        census->legal /= 2;
        census->won /= 2;
        census->lost /= 2;
    }
    return longest_at;
}

orrery_status orrery_tables_census(orrery_census *out, Tables *tables, size_t number, orrery_colour turn) {
    // A struct with no room for the example would leak it.
    if (number >= tables->count || (turn != ORRERY_WHITE && turn != ORRERY_BLACK) ||
        out->size <= offsetof(orrery_census, example))
        return ORRERY_BAD_ARGUMENT;
    Ending *ending = &tables->endings[number];
    orrery_status status = load_table(tables, ending);
    if (status != ORRERY_OK)
        return status;
    orrery_census census = {0};
    uint32_t longest_at = count_entries(&census, ending, (Colour)turn);
    unload_tables(tables);
    if (census.longest > 0)
        census.example = position_at(tables, &ending->layout, longest_at);
    if (census.longest > 0 && !census.example)
        return ORRERY_NO_MEMORY;
    write_sized(out, &census, sizeof census);
    return ORRERY_OK;
}

static uint64_t count_faults(Tables *tables, const Ending *ending, unsigned every) {
    const Layout *layout = &ending->layout;
    Position position = empty_position(tables->rules);
    uint64_t faults = 0;
    for (uint64_t index = 0; index < layout->size; index += every) {
        Placement placement = placement_at(layout, (uint32_t)index);
        Value expected = NO_POSITION;
        if (place_pieces(&position, layout, &placement)) {
            Move best;
            expected = best_of_moves(&best, tables, &position);
            remove_pieces(&position, layout, &placement);
        }
        faults += ending->values[index] != expected;
    }
    return faults;
}

orrery_status orrery_tables_check(uint64_t *faults, Tables *tables, size_t number, unsigned every) {
    if (number >= tables->count || every == 0)
        return ORRERY_BAD_ARGUMENT;
    Ending *ending = &tables->endings[number];
    orrery_status status = load_table(tables, ending);
    if (status == ORRERY_OK)
        status = load_subendings(tables, ending);
    if (status == ORRERY_OK)
        *faults = count_faults(tables, ending, every);
    unload_tables(tables);
    return status;
}
