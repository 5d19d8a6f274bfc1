// The numbers that shape the search, by technique. Margins are in centipawns, and depths in plies. A change
// to any of them changes how the engine plays, and needs a match.
#ifndef ORRERY_ENGINE_SEARCH_PARAMETERS_H
#define ORRERY_ENGINE_SEARCH_PARAMETERS_H

enum {
    // Aspiration windows. A side of the window that fails at more than the greatest margin is opened fully.
    ASPIRATION_MIN_DEPTH = 4,
    ASPIRATION_MARGIN = 16,
    ASPIRATION_MAX_MARGIN = 600,

    // Transposition table
    TT_MAX_QUIET_PLIES = 90, // no cutoffs from here on, as the fifty-move rule is near
    TT_KEEP_DEPTH_LEAD = 4,  // an entry so much deeper is not replaced by a bound for the same position
    TT_AGE_PENALTY = 4,      // for each search since an entry was written, in choosing which to replace

    // An evaluation falls to nothing over so many plies without a capture or a pawn's move.
    FIFTY_MOVE_SCALE = 256,

    // Reverse futility pruning
    REVERSE_FUTILITY_MAX_DEPTH = 8,
    REVERSE_FUTILITY_MARGIN = 10,
    REVERSE_FUTILITY_MARGIN_PER_PLY = 75,

    // Razoring
    RAZORING_MAX_DEPTH = 3,
    RAZORING_MARGIN = 100,
    RAZORING_MARGIN_PER_PLY = 200,

    // Null move pruning. The reduction grows with the depth, and with the evaluation's lead over beta.
    NULL_MOVE_MIN_DEPTH = 3,
    NULL_MOVE_REDUCTION = 4,
    NULL_MOVE_DEPTH_DIVISOR = 4,
    NULL_MOVE_LEAD_DIVISOR = 200,
    NULL_MOVE_MAX_LEAD_REDUCTION = 3,
    NULL_MOVE_VERIFICATION_DEPTH = 12,

    // Internal iterative reduction
    IIR_MIN_DEPTH = 4,

    // Late move, futility, history and static exchange (SEE) pruning
    MOVE_PRUNING_MAX_DEPTH = 10,
    LATE_MOVE_PRUNING_BASE = 4, // moves, besides the square of the depth
    FUTILITY_MARGIN = 110,
    FUTILITY_MARGIN_PER_PLY = 100,
    HISTORY_PRUNING_PER_PLY = 4000, // of history score
    SEE_NOISY_MARGIN_PER_PLY = 90,
    SEE_QUIET_MARGIN = 20,
    SEE_QUIET_MARGIN_PER_SQUARED_PLY = 25,

    // Singular extensions
    SINGULAR_MIN_DEPTH = 6,
    SINGULAR_TT_DEPTH_SLACK = 3, // how much shallower than the node its entry may be
    SINGULAR_MARGIN_PER_PLY = 2,
    DOUBLE_EXTENSION_MARGIN = 25,
    MAX_DOUBLE_EXTENSIONS = 5, // on the way to one node

    // Late move reductions
    LMR_MIN_DEPTH = 3,
    LMR_HISTORY_DIVISOR = 8000, // the history score that is worth a ply
    LMR_ROOT_FULL_MOVES = 3,    // so many are never reduced at the root

    // The history heuristic
    MAX_HISTORY = 16384,
    HISTORY_BONUS_PER_PLY = 200,
    HISTORY_BONUS_OFFSET = 60,
    MAX_HISTORY_BONUS = 1800,

    // Quiescence search
    DELTA_MARGIN = 150,
    QUIESCENCE_MAX_CAPTURES = 3, // recaptures and promotions are tried even after these

    // A quiescence search has exploded once it takes so many nodes, and a share of all that came before.
    EXPLOSION_NODES = 2000,
    EXPLOSION_SHARE_DIVISOR = 8,

    // Time management: the moves that a clock is shared among, and the per cent of the soft limit that is
    // used.
    EXPECTED_MOVES = 24,
    MAX_PLANNED_MOVES = 50,
    HARD_LIMIT_FACTOR = 4, // times the soft limit
    SOFT_LIMIT_PERCENT = 110,
    STABILITY_PERCENT = 9, // less for each iteration that kept the best move
    MAX_STABILITY = 6,
    MAX_DROP_PERCENT = 60, // one more for each centipawn that the score fell
};

// A late move is reduced by LMR_BASE + ln(depth) ln(moves) / LMR_DIVISOR, before adjustments.
#define LMR_BASE 0.8
#define LMR_DIVISOR 2.4

#endif
