#include "engine/endings/shape.h"

// A transform that might be a symmetry is these flags, and a turn of so many files in the bits above them.
enum { MIRROR = 1, FLIP_RANKS = 2, FLIP_LEVELS = 4, TRANSPOSE = 8, TURN = 16, TRANSFORMS = 8 * TURN };

static Cell moved_cell(const Shape *shape, int transform, Cell cell) {
    int file = transform & TRANSPOSE ? rank_of(cell) : file_of(cell);
    int rank = transform & TRANSPOSE ? file_of(cell) : rank_of(cell);
    file = ((transform & MIRROR ? 7 - file : file) + transform / TURN) & 7;
    return cell_at(transform & FLIP_LEVELS ? shape->levels - 1 - level_of(cell) : level_of(cell),
                   square_at(file, transform & FLIP_RANKS ? 7 - rank : rank));
}

static int moved_direction(int transform, int direction) {
    int files =
        (transform & TRANSPOSE ? rank_change : file_change)(direction) * (transform & MIRROR ? -1 : 1);
    int ranks =
        (transform & TRANSPOSE ? file_change : rank_change)(direction) * (transform & FLIP_RANKS ? -1 : 1);
    int moved = 0;
    while (moved < DIRECTIONS - 1 && (file_change(moved) != files || rank_change(moved) != ranks))
        moved++;
    return moved;
}

static bool keeps_steps(const Shape *shape, const Geometry *geometry, int transform) {
    int turned[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        turned[direction] = moved_direction(transform, direction);
    for (Square from = 0; from < 64; from++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Step step = geometry->step[from][direction];
            Step image = geometry->step[square_of(moved_cell(shape, transform, from))][turned[direction]];
            if (step.square == NO_SQUARE
                    ? image.square != NO_SQUARE
                    : image.square != square_of(moved_cell(shape, transform, step.square)) ||
                          image.direction != turned[step.direction])
                return false;
        }
    }
    return true;
}

static bool may_end(const Shape *shape, bool king, Cell landing, Cell to) {
    return shape->transfers[king][level_of(landing)][level_of(to)] & bit(to);
}

static bool keeps_transfers(const Shape *shape, int transform) {
    for (Cell landing = 0; landing < shape->cells; landing++)
        for (Cell to = square_of(landing); to < shape->cells; to += 64)
            for (int king = 0; king < 2; king++)
                if (may_end(shape, king, landing, to) != may_end(shape, king,
                                                                 moved_cell(shape, transform, landing),
                                                                 moved_cell(shape, transform, to)))
                    return false;
    return true;
}

static void find_transfers(Shape *shape, const Rules *rules) {
    for (Cell landing = 0; landing < shape->cells; landing++) {
        for (int king = 0; king < 2; king++) {
            Position position = empty_position(rules);
            Cell from = landing ^ 1;
            toggle_piece(&position, make_piece(WHITE, king ? KING : QUEEN), from);
            unsigned finals = rules->kernel->final_levels(&position, from, square_of(landing));
            for (int final = 0; final < shape->levels; final++)
                if (finals >> final & 1)
                    shape->transfers[king][level_of(landing)][final] |= bit(landing);
        }
    }
}

static void link_adjacent_images(Symmetries *symmetries, const Shape *shape, const Geometry *geometry) {
    Bitboard near = 0;
    for (Cell cell = 0; cell < shape->cells; cell++) {
        symmetries->next_adjacent_image[cell] = NO_CELL;
        if (symmetries->images[cell])
            near |= geometry->reach[KING][square_of(cell)];
    }
    for (Cell cell = 0; cell < shape->cells; cell++) {
        Cell canonical = symmetries->to_canonical[cell][cell];
        if (cell != canonical && (near & bit(cell))) {
            symmetries->next_adjacent_image[cell] = symmetries->next_adjacent_image[canonical];
            symmetries->next_adjacent_image[canonical] = (int16_t)cell;
        }
    }
}

// The next canonical cell is the lowest that is no image of an earlier one. The identity is transform 0.
static void find_canonical_cells(Symmetries *symmetries, const Shape *shape, const bool *is_symmetry,
                                 int forbidden) {
    bool covered[MAX_CELLS] = {false};
    for (Cell canonical = 0; canonical < shape->cells; canonical++) {
        if (covered[canonical])
            continue;
        symmetries->canonical_cells[level_of(canonical)] |= bit(canonical);
        for (int transform = 0; transform < TRANSFORMS; transform++) {
            Cell image = moved_cell(shape, transform, canonical);
            if (!is_symmetry[transform] || (transform & forbidden) || covered[image])
                continue;
            covered[image] = true;
            symmetries->images[canonical]++;
            for (Cell cell = 0; cell < shape->cells; cell++) {
                symmetries->from_canonical[image][cell] = (uint8_t)moved_cell(shape, transform, cell);
                symmetries->to_canonical[image][symmetries->from_canonical[image][cell]] = (uint8_t)cell;
            }
        }
    }
}

void find_shape(Shape *shape, const Rules *rules) {
    shape->levels = rules->variant->levels;
    shape->cells = 64 * shape->levels;
    find_transfers(shape, rules);
    bool is_symmetry[TRANSFORMS];
    for (int transform = 0; transform < TRANSFORMS; transform++)
        is_symmetry[transform] =
            keeps_steps(shape, &rules->geometry, transform) && keeps_transfers(shape, transform);

    // A pawn has a way to go, and a level to start on.
    const int upsets_pawns = FLIP_RANKS | FLIP_LEVELS | TRANSPOSE;
    for (int pawns = 0; pawns < 2; pawns++) {
        find_canonical_cells(&shape->symmetries[pawns], shape, is_symmetry, pawns ? upsets_pawns : 0);
        link_adjacent_images(&shape->symmetries[pawns], shape, &rules->geometry);
    }
    for (int transform = 0; transform < TRANSFORMS && !shape->can_turn_over; transform++) {
        shape->can_turn_over =
            is_symmetry[transform] && (transform & upsets_pawns) == (FLIP_RANKS | FLIP_LEVELS);
        for (Cell cell = 0; shape->can_turn_over && cell < shape->cells; cell++)
            shape->turn_over[cell] = (uint8_t)moved_cell(shape, transform, cell);
    }
}
