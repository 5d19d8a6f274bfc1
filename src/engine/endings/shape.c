#include "engine/endings/shape.h"

// A motion that might be a symmetry is these flags, and a turn of so many files in the bits above them.
enum { MIRROR = 1, FLIP_RANKS = 2, FLIP_LEVELS = 4, TRANSPOSE = 8, TURN = 16, MOTIONS = 8 * TURN };

static Cell moved_cell(const Shape *shape, int motion, Cell cell) {
    int file = motion & TRANSPOSE ? rank_of(cell) : file_of(cell);
    int rank = motion & TRANSPOSE ? file_of(cell) : rank_of(cell);
    file = ((motion & MIRROR ? 7 - file : file) + motion / TURN) & 7;
    return cell_at(motion & FLIP_LEVELS ? shape->levels - 1 - level_of(cell) : level_of(cell),
                   square_at(file, motion & FLIP_RANKS ? 7 - rank : rank));
}

static int moved_direction(int motion, int direction) {
    int files = (motion & TRANSPOSE ? rank_change : file_change)(direction) * (motion & MIRROR ? -1 : 1);
    int ranks = (motion & TRANSPOSE ? file_change : rank_change)(direction) * (motion & FLIP_RANKS ? -1 : 1);
    int moved = 0;
    while (moved < DIRECTIONS - 1 && (file_change(moved) != files || rank_change(moved) != ranks))
        moved++;
    return moved;
}

static bool keeps_steps(const Shape *shape, const Geometry *geometry, int motion) {
    int turned[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        turned[direction] = moved_direction(motion, direction);
    for (Square from = 0; from < 64; from++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Step step = geometry->step[from][direction];
            Step image = geometry->step[square_of(moved_cell(shape, motion, from))][turned[direction]];
            if (step.square == NO_SQUARE
                    ? image.square != NO_SQUARE
                    : image.square != square_of(moved_cell(shape, motion, step.square)) ||
                          image.direction != turned[step.direction])
                return false;
        }
    }
    return true;
}

static bool may_end(const Shape *shape, bool king, Cell landing, Cell to) {
    return shape->transfers[king][level_of(landing)][level_of(to)] & bit(to);
}

static bool keeps_transfers(const Shape *shape, int motion) {
    for (Cell landing = 0; landing < shape->cells; landing++)
        for (Cell to = square_of(landing); to < shape->cells; to += 64)
            for (int king = 0; king < 2; king++)
                if (may_end(shape, king, landing, to) !=
                    may_end(shape, king, moved_cell(shape, motion, landing), moved_cell(shape, motion, to)))
                    return false;
    return true;
}

static void find_transfers(Shape *shape, const Rules *rules) {
    for (Cell landing = 0; landing < shape->cells; landing++) {
        for (int king = 0; king < 2; king++) {
            Position position = empty_position(rules);
            Cell from = landing ^ 1;
            toggle_man(&position, make_piece(WHITE, king ? KING : QUEEN), from);
            unsigned finals = rules->kernel->final_levels(&position, from, square_of(landing));
            for (int final = 0; final < shape->levels; final++)
                if (finals >> final & 1)
                    shape->transfers[king][level_of(landing)][final] |= bit(landing);
        }
    }
}

static void link_doorsteps(Folding *folding, const Shape *shape, const Geometry *geometry) {
    Bitboard near = 0;
    for (Cell cell = 0; cell < shape->cells; cell++) {
        folding->next_doorstep[cell] = NO_CELL;
        if (folding->images[cell])
            near |= geometry->reach[KING][square_of(cell)];
    }
    for (Cell cell = 0; cell < shape->cells; cell++) {
        Cell home = folding->fold[cell][cell];
        if (cell != home && (near & bit(cell))) {
            folding->next_doorstep[cell] = folding->next_doorstep[home];
            folding->next_doorstep[home] = (int16_t)cell;
        }
    }
}

// The lowest cell that no earlier home can be moved to is the next home. The identity is motion 0.
static void find_homes(Folding *folding, const Shape *shape, const bool *is_symmetry, int forbidden) {
    bool folded[MAX_CELLS] = {false};
    for (Cell home = 0; home < shape->cells; home++) {
        if (folded[home])
            continue;
        folding->homes[level_of(home)] |= bit(home);
        for (int motion = 0; motion < MOTIONS; motion++) {
            Cell image = moved_cell(shape, motion, home);
            if (!is_symmetry[motion] || (motion & forbidden) || folded[image])
                continue;
            folded[image] = true;
            folding->images[home]++;
            for (Cell cell = 0; cell < shape->cells; cell++) {
                folding->unfold[image][cell] = (uint8_t)moved_cell(shape, motion, cell);
                folding->fold[image][folding->unfold[image][cell]] = (uint8_t)cell;
            }
        }
    }
}

void find_shape(Shape *shape, const Rules *rules) {
    shape->levels = rules->variant->levels;
    shape->cells = 64 * shape->levels;
    find_transfers(shape, rules);
    bool is_symmetry[MOTIONS];
    for (int motion = 0; motion < MOTIONS; motion++)
        is_symmetry[motion] = keeps_steps(shape, &rules->geometry, motion) && keeps_transfers(shape, motion);

    // A pawn has a way to go, and a level to start on.
    const int upsets_pawns = FLIP_RANKS | FLIP_LEVELS | TRANSPOSE;
    for (int pawns = 0; pawns < 2; pawns++) {
        find_homes(&shape->foldings[pawns], shape, is_symmetry, pawns ? upsets_pawns : 0);
        link_doorsteps(&shape->foldings[pawns], shape, &rules->geometry);
    }
    for (int motion = 0; motion < MOTIONS && !shape->can_turn_over; motion++) {
        shape->can_turn_over = is_symmetry[motion] && (motion & upsets_pawns) == (FLIP_RANKS | FLIP_LEVELS);
        for (Cell cell = 0; shape->can_turn_over && cell < shape->cells; cell++)
            shape->turn_over[cell] = (uint8_t)moved_cell(shape, motion, cell);
    }
}
