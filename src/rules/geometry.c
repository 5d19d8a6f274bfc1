#include "rules/geometry.h"

// A line ends at the edge, or just before it would come back to its start.
static void trace_ray(Geometry *geometry, Square from, int direction) {
    Bitboard passed = 0;
    for (Step at = geometry->step[from][direction]; at.square != NO_SQUARE && at.square != from;
         at = geometry->step[at.square][at.direction]) {
        geometry->directions[from][at.square] |= 1U << direction;
        geometry->between[from][direction][at.square] = passed;
        passed |= bit(at.square);
    }
    geometry->ray[from][direction] = passed;
    geometry->reach[direction < NORTH_EAST ? ROOK : BISHOP][from] |= passed;
    geometry->reach[QUEEN][from] |= passed;
}

bool knight_path(Step path[4], const Geometry *geometry, Square from, int direction, int turn) {
    path[0] = (Step){(int16_t)from, (uint8_t)direction, 0};
    for (int i = 1; i <= 3; i++) {
        int heading = i == 3 ? (path[2].direction + turn) % 4 : path[i - 1].direction;
        path[i] = geometry->step[path[i - 1].square][heading];
        if (path[i].square == NO_SQUARE)
            return false;
    }
    return true;
}

static void add_leaps(Geometry *geometry, Square from, int direction) {
    Square next = geometry->step[from][direction].square;
    if (next == NO_SQUARE)
        return;
    geometry->reach[KING][from] |= bit(next);

    // Pawns never cross a pole, and only a step over one stays on its rank.
    if (direction >= NORTH_EAST && rank_of(next) != rank_of(from))
        geometry->pawn_attacks[next > from ? WHITE : BLACK][from] |= bit(next);

    Step path[4];
    for (int turn = 1; direction < NORTH_EAST && turn <= 3; turn += 2)
        if (knight_path(path, geometry, from, direction, turn))
            geometry->reach[KNIGHT][from] |= bit(path[3].square);
}

static void measure_distances(Geometry *geometry, Square from) {
    Bitboard reached = bit(from);
    for (Bitboard edge = reached, steps = 0; edge; steps++) {
        Bitboard next = 0;
        while (edge) {
            Square square = pop_square(&edge);
            geometry->distance[from][square] = (uint8_t)steps;
            next |= geometry->reach[KING][square];
        }
        edge = next & ~reached;
        reached |= next;
    }
}

void build_geometry(Geometry *geometry, Stepper *stepper) {
    for (Square from = 0; from < 64; from++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            geometry->step[from][direction] = stepper(from, direction);
    for (Square from = 0; from < 64; from++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            trace_ray(geometry, from, direction);
            add_leaps(geometry, from, direction);
            geometry->crossings |= geometry->step[from][direction].crossings;
        }
    }
    for (Square from = 0; from < 64; from++)
        measure_distances(geometry, from);
}
