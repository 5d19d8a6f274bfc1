// The terms in which a game says what can mate.
#ifndef ORRERY_RULES_MATERIAL_H
#define ORRERY_RULES_MATERIAL_H

#include "rules/rules.h"

// The only forces that fail to mate in any of our games.
typedef enum { BARE_KING, LONE_KNIGHT, LIGHT_BISHOPS, DARK_BISHOPS, MATING_FORCE } Force;

// A side's pieces besides its king.
static inline int count_besides_king(const Material *material, Colour side) {
    const int *count = material->count[side];
    return count[PAWN] + count[KNIGHT] + count[BISHOP] + count[ROOK] + count[QUEEN];
}

static inline Force force_of(const Material *material, Colour side) {
    int pieces = count_besides_king(material, side);
    if (pieces == 0)
        return BARE_KING;
    if (pieces == 1 && material->count[side][KNIGHT] == 1)
        return LONE_KNIGHT;
    if (pieces == material->bishops[side][0])
        return LIGHT_BISHOPS;
    return pieces == material->bishops[side][1] ? DARK_BISHOPS : MATING_FORCE;
}

#endif
