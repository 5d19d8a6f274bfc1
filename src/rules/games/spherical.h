// Spherical Chess.
//
// A file or diagonal loop is two halves, each with one square on every rank, and each the other turned by
// four files. So a half's occupancy is a byte in path order, and small tables give the attacks on both
// halves.
#include "rules/material.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

#define LEVELS 1

// For the evaluation: see flat_board.h. With no edge to drive a king to, even a rook does not win.
#define HAS_EDGE_FILES false
enum { DRAWN_LEAD = 5 };

enum { FILE_LOOP, RISING_LOOP, FALLING_LOOP, LOOPS };
enum { OPEN_NORTH = 0x100, OPEN_SOUTH = 0x200 };

typedef struct {
    Bitboard halves[64][LOOPS + 1]
                   [2]; // the half that holds the square, then the far one; padded to a cache line
    Bitboard whole_ranks[256];
    uint16_t near[8][256 * 2]; // by rank, occupancy and whether the far half is empty: attacks, open poles
    uint8_t far[0x400];        // by open poles and occupancy
    uint8_t ring[8][256];      // by file and occupancy
} SphereTables;

static Step sphere_step(Square from, int direction) {
    int file = file_of(from) + file_change(direction);
    int rank = rank_of(from) + rank_change(direction);
    if (rank < 0 || rank > 7)
        return (Step){(int16_t)(from ^ 4), (uint8_t)reverse_direction(direction),
                      rank < 0 ? ORRERY_CROSSES_SOUTH_POLE : ORRERY_CROSSES_NORTH_POLE};
    return (Step){(int16_t)square_at(file & 7, rank), (uint8_t)direction,
                  file != (file & 7) ? ORRERY_CROSSES_SEAM : 0};
}

// The bits met from `start` on, `step` at a time, up to the first occupied one or the end of the byte.
static unsigned scan_byte(int start, int step, unsigned occupied) {
    unsigned met = 0;
    for (int at = start; at >= 0 && at < 8 && !(met & occupied); at += step)
        met |= 1U << at;
    return met;
}

// A line that reaches a pole enters the other half by the same pole.
static unsigned scan_from_poles(bool north, bool south, unsigned occupied) {
    return (north ? scan_byte(7, -1, occupied) : 0) | (south ? scan_byte(0, 1, occupied) : 0);
}

static void build_byte_tables(SphereTables *tables, unsigned occupied) {
    for (int at = 0; at < 8; at++) {
        unsigned own = 1U << at;
        unsigned up = scan_byte(at + 1, 1, occupied);
        unsigned down = scan_byte(at - 1, -1, occupied);
        bool north = !(up & occupied);
        bool south = !(down & occupied);
        unsigned open = (north ? OPEN_NORTH : 0) | (south ? OPEN_SOUTH : 0);

        // With nothing on the far half, a line that leaves by one pole comes back by the other. A ring closes
        // in the same way.
        unsigned round = (up | down | scan_from_poles(south, north, occupied | own)) & ~own;
        tables->near[at][occupied * 2] = (uint16_t)(up | down | open);
        tables->near[at][occupied * 2 + 1] = (uint16_t)(round | open);
        tables->ring[at][occupied] = (uint8_t)round;
        tables->far[(at & 3) << 8 | occupied] = (uint8_t)scan_from_poles(at & 1, at & 2, occupied);
        if (occupied & own)
            tables->whole_ranks[occupied] |= RANK_1 << 8 * at;
    }
}

static void build_sphere_tables(Rules *rules) {
    static const int SLOPES[LOOPS] = {0, 1, -1};
    SphereTables *tables = (SphereTables *)rules->tables;
    for (unsigned occupied = 0; occupied < 256; occupied++)
        build_byte_tables(tables, occupied);
    for (Square square = 0; square < 64; square++) {
        for (int loop = 0; loop < LOOPS; loop++) {
            for (int rank = 0; rank < 8; rank++) {
                int file = (file_of(square) + SLOPES[loop] * (rank - rank_of(square))) & 7;
                tables->halves[square][loop][0] |= bit(square_at(file, rank));
                tables->halves[square][loop][1] |= bit(square_at(file ^ 4, rank));
            }
        }
    }
}

HOT size_t gather_half(Bitboard occupied, Bitboard half) {
#ifdef __BMI2__
    return _pext_u64(occupied, half);
#else
    // The sum carries each rank's one bit to the top of its byte, and the product lines those up.
    return (size_t)((((occupied & half) + ~H_FILE) & H_FILE) * 0x0002040810204081U >> 56);
#endif
}

// Takes the low byte of `ranks`.
HOT Bitboard scatter_half(const SphereTables *tables, size_t ranks, Bitboard half) {
#ifdef __BMI2__
    (void)tables;
    return _pdep_u64(ranks, half);
#else
    return tables->whole_ranks[ranks & 0xff] & half;
#endif
}

HOT Bitboard loop_attacks(const Rules *rules, Square from, int loop, Bitboard occupied) {
    const SphereTables *tables = (const SphereTables *)rules->tables;
    const Bitboard *half = tables->halves[from][loop];
    const uint16_t *from_rank = tables->near[rank_of(from)];
    size_t far_occupied = gather_half(occupied, half[1]);
    size_t near = from_rank[gather_half(occupied, half[0]) * 2 + (far_occupied == 0)];
    size_t far = tables->far[(near & (OPEN_NORTH | OPEN_SOUTH)) | far_occupied];
    return scatter_half(tables, near, half[0]) | scatter_half(tables, far, half[1]);
}

HOT Bitboard rook_attacks(const Rules *rules, Square from, Bitboard occupied) {
    const SphereTables *tables = (const SphereTables *)rules->tables;
    int shift = from & 56;
    Bitboard ring = (Bitboard)tables->ring[file_of(from)][occupied >> shift & 0xff] << shift;
    return ring | loop_attacks(rules, from, FILE_LOOP, occupied);
}

HOT Bitboard bishop_attacks(const Rules *rules, Square from, Bitboard occupied) {
    return loop_attacks(rules, from, RISING_LOOP, occupied) |
           loop_attacks(rules, from, FALLING_LOOP, occupied);
}

HOT Bitboard beside(Bitboard squares) {
    return (squares & ~H_FILE) << 1 | (squares & H_FILE) >> 7 | (squares & ~A_FILE) >> 1 |
           (squares & A_FILE) << 7;
}

static bool sphere_can_mate(const Material *material, Colour winner) {
    const int *defenders = material->count[!winner];
    int pieces = count_besides_king(material, !winner);
    Force force = force_of(material, winner);
    switch (force) {
    case BARE_KING:
        return false;
    case LONE_KNIGHT:
        // Of single defenders only a rook, which a pawn may become, can smother its king.
        return pieces > 1 || defenders[ROOK] || defenders[PAWN];
    case LIGHT_BISHOPS:
    case DARK_BISHOPS:
        // A king has at least three neighbours of the other colour, and the enemy king guards one at most.
        return pieces - material->bishops[!winner][force == DARK_BISHOPS] >= 2;
    default:
        return true;
    }
}

static const char GUIDE[] =
    "The 64 squares cover a globe. The rules are those of chess, except:\n"
    "- Files h and a are neighbours. The line where they meet is the seam.\n"
    "- Ranks 1 and 8 are triangles that meet at the poles. A step over a pole lands\n"
    "  on the opposite triangle, four files on.\n"
    "- A straight line then runs down the new file: d7 d8 h8 h7. A diagonal turns\n"
    "  the other way round the globe: c7 d8 h8 g7. Bishops keep their colour.\n"
    "- Every line is a loop, and a piece may slide either way along it, but a whole\n"
    "  lap is not a move. Beware: a check can come from behind, or by two routes.\n"
    "- A knight always reaches eight squares. From e1: d3 f3 c2 g2 b2 h2 c1 g1.\n"
    "- Pawns capture across the seam, but never cross a pole.\n"
    "- To castle, the king goes two squares either way, with the first piece in that\n"
    "  direction, which may be either rook. O-O goes to g1 and O-O-O to c1.\n";

static const Variant VARIANT = {
    .name = "spherical",
    .title = "Spherical Chess",
    .summary = "on a globe: round the world and over the poles",
    .guide = GUIDE,
    .pgn_name = "Spherical",
    .spellings = " spherical sphericalchess sphere spherechess chessonthedot ",
    .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    .levels = LEVELS,
    .piece_values = {[PAWN] = 100, [KNIGHT] = 350, [BISHOP] = 570, [ROOK] = 560, [QUEEN] = 1140},
    .step = sphere_step,
    .tables_size = sizeof(SphereTables),
    .build_tables = build_sphere_tables,
    .can_mate = sphere_can_mate,
};
