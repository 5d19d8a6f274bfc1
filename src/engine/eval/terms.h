// The terms of the evaluation. Each game weighs them in a file of weights/, which tools/tune writes.
#ifndef ORRERY_ENGINE_EVAL_TERMS_H
#define ORRERY_ENGINE_EVAL_TERMS_H

#include "rules/types.h"

// A weight for the middlegame and one for the ending, packed so that one addition sums both.
typedef int32_t Weight;
#define W(middle, end) ((Weight)((middle) + (end)*0x10000))

HOT int middle_part(Weight weight) {
    return (int16_t)(uint16_t)weight;
}

HOT int end_part(Weight weight) {
    return (weight - middle_part(weight)) / 0x10000;
}

enum {
    PIECE_ROLES = KING - PAWN + 1,
    NON_PAWN_ROLES = QUEEN - KNIGHT + 1,
    MOBILITY_BANDS = 10,
    FULL_PHASE = 24,
    FULL_SCALE = 16
};

// Ranks and levels count from the piece's own side, and files from the nearer edge. A term with several
// indices lists its roles first.
#define FOR_EACH_TERM(TERM)                                                                                  \
    TERM(material, PIECE_ROLES)                                                                              \
    TERM(rank, PIECE_ROLES * 8)                                                                              \
    TERM(file, PIECE_ROLES * 4)                                                                              \
    TERM(level, PIECE_ROLES *MAX_LEVELS)                                                                     \
    TERM(mobility, NON_PAWN_ROLES *MOBILITY_BANDS)                                                           \
    TERM(bishop_pair, 1)                                                                                     \
    TERM(pawns_on_bishop_colour, 1)                                                                          \
    TERM(rook_file, 2) /* half open, open */                                                                 \
    TERM(outpost, 2)   /* knight, bishop */                                                                  \
    TERM(isolated, 1)                                                                                        \
    TERM(doubled, 1)                                                                                         \
    TERM(centre_pawn, 1)                                                                                     \
    TERM(supported, 8)                                                                                       \
    TERM(phalanx, 8)                                                                                         \
    TERM(passed, 8)                                                                                          \
    TERM(passed_free, 8)     /* the square ahead is empty and not attacked */                                \
    TERM(passed_own_king, 8) /* for each step that the king is from that square */                           \
    TERM(passed_their_king, 8)                                                                               \
    TERM(shelter, 2) /* pawns one and two ranks ahead of the king */                                         \
    TERM(king_exposure, 1)                                                                                   \
    TERM(king_flights, 4)                                                                                    \
    TERM(zone_attacks, NON_PAWN_ROLES)                                                                       \
    TERM(zone_attackers, 2 * 5) /* without a queen, with one */                                              \
    TERM(weak_zone, 1)                                                                                       \
    TERM(safe_check, NON_PAWN_ROLES)                                                                         \
    TERM(threat, 2 * 4) /* waiting, to move: by a pawn, on a rook, on a queen, on a loose piece */           \
    TERM(loose_pawn, 2)                                                                                      \
    TERM(on_king_level, PIECE_ROLES)                                                                         \
    TERM(arriving_check, NON_PAWN_ROLES)                                                                     \
    TERM(star_access, PIECE_ROLES)                                                                           \
    TERM(unmoved, 1)                                                                                         \
    TERM(tempo, 1)

#define DECLARE_TERM(name, count) Weight name[count];
typedef struct {
    FOR_EACH_TERM(DECLARE_TERM)
} Weights;

enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(Weight) };

#endif
