// The numbers that shape the search, by technique. Margins are in centipawns, and depths in plies. A change
// to any of them changes how the engine plays, and needs a match.
#ifndef ORRERY_ENGINE_SEARCH_PARAMETERS_H
#define ORRERY_ENGINE_SEARCH_PARAMETERS_H

// Reductions are summed in parts of a ply, and weights are in the same parts of one.
enum { UNIT = 1024 };

// A depth that no search reaches, for a technique that is off.
enum { NEVER = 1000 };

// Each has a value for levels 1 to 9, which must stay since ratings rest on how they play, a value for full
// strength, and the step by which tools/spsa.sh varies that. A step of 0 leaves it alone.
#define FOR_EACH_PARAMETER(P)                                                                                \
    P(aspiration_margin, 16, 23, 6)                                                                          \
    P(aspiration_max_reduction, 0, 3, 0) /* a ply for each time running that it fails high */                \
    /* Correction history: how much of the evaluation's usual error is taken off it. */                      \
    P(pawn_correction, 0, 343, 250)                                                                          \
    P(piece_correction, 0, 415, 250)                                                                         \
    P(correction_rate, 0, 1264, 700) /* for each centipawn of error and ply of depth */                      \
    /* Reverse futility pruning and razoring */                                                              \
    P(reverse_futility_margin, 10, -7, 20)                                                                   \
    P(reverse_futility_per_ply, 75, 44, 18)                                                                  \
    P(reverse_futility_per_squared_ply, 0, 5, 3)                                                             \
    P(reverse_futility_improving, 75, 86, 25)                                                                \
    P(razoring_margin, 100, 72, 60)                                                                          \
    P(razoring_per_ply, 200, 226, 55)                                                                        \
    /* Null move pruning. The reduction grows with the depth, and with the evaluation's lead over beta. */   \
    P(null_move_reduction, 4096, 4860, 700)                                                                  \
    P(null_move_lead_per_ply, 200, 180, 60)                                                                  \
    P(null_move_verification_depth, NEVER, 12, 0)                                                            \
    /* Late move pruning: the moves that are tried, in all and for each squared ply. */                      \
    P(late_moves, 4096, 7102, 1500)                                                                          \
    P(late_moves_per_squared_ply, 1024, 1939, 300)                                                           \
    /* Futility, history and static exchange (SEE) pruning */                                                \
    P(futility_margin, 110, 8, 35)                                                                           \
    P(futility_per_ply, 100, 98, 30)                                                                         \
    P(futility_check, 0, 130, 100)                                                                           \
    P(history_pruning_per_ply, 4000, 4856, 1200)                                                             \
    P(see_noisy_per_ply, 90, 127, 28)                                                                        \
    P(see_quiet_margin, 20, 16, 15)                                                                          \
    P(see_quiet_per_squared_ply, 25, 43, 9)                                                                  \
    /* Singular extensions */                                                                                \
    P(singular_margin_per_ply, 2048, 1774, 600)                                                              \
    P(double_extension_margin, 25, 22, 10)                                                                   \
    /* Late move reductions: a base, a weight on the curve, and what each circumstance adds. */              \
    P(lmr_base, 819, 1098, 300)                                                                              \
    P(lmr_scale, 1024, 1173, 200)                                                                            \
    P(lmr_not_improving, 1024, 856, 400)                                                                     \
    P(lmr_cut_node, 1024, 1532, 450)                                                                         \
    P(lmr_pv_node, -1024, -659, 450)                                                                         \
    P(lmr_check, -1024, -1003, 450)                                                                          \
    P(lmr_killer, -1024, -1289, 450)                                                                         \
    P(lmr_noisy, -1024, -1636, 450)                                                                          \
    P(lmr_noisy_tt_move, 0, 416, 450)                                                                        \
    P(lmr_history_per_ply, 8000, 6060, 2200)                                                                 \
    /* The history heuristic. The penalty, and the reward for the move before a node that fails low, are */  \
    /* weights on the bonus. */                                                                              \
    P(history_bonus_per_ply, 200, 358, 60)                                                                   \
    P(history_penalty, 1024, 1181, 300)                                                                      \
    P(history_fail_low, 0, 1222, 400)                                                                        \
    P(history_by_evaluation, 0, 5, 3) /* for each centipawn that a move gained */                            \
    /* Quiescence search */                                                                                  \
    P(delta_margin, 150, 146, 50)                                                                            \
    /* Ordering quiet moves: what each circumstance adds to the history score. */                            \
    P(order_check, 0, 7898, 3000)                                                                            \
    P(order_threat, 0, 3966, 2000)                                                                           \
    P(order_from_unsafe, 0, 4928, 3000)                                                                      \
    P(order_from_attacked, 0, 2702, 1200)                                                                    \
    P(order_to_unsafe, 0, -3884, 3000)                                                                       \
    P(order_to_attacked, 0, -34, 1500)                                                                       \
    /* Whether pieces have the values of the game, and not the rough ones. */                                \
    P(uses_game_values, 0, 1, 0)

#define DECLARE_PARAMETER(name, lower_levels, full_strength, step) int name;
typedef struct {
    FOR_EACH_PARAMETER(DECLARE_PARAMETER)
} Parameters;

extern const Parameters LOWER_LEVEL_PARAMETERS;
extern const Parameters FULL_STRENGTH_PARAMETERS;

// The rest are the same at every level, and are not tuned.
enum {
    // Aspiration windows. A side of the window that fails at more than the greatest margin is opened fully.
    ASPIRATION_MIN_DEPTH = 4,
    ASPIRATION_MAX_MARGIN = 600,

    // Transposition table
    TT_MAX_QUIET_PLIES = 90, // no cutoffs from here on, as the fifty-move rule is near
    TT_KEEP_DEPTH_LEAD = 4,  // an entry so much deeper is not replaced by a bound for the same position
    TT_AGE_PENALTY = 4,      // for each search since an entry was written, in choosing which to replace

    // An evaluation falls to nothing over so many plies without a capture or a pawn's move.
    FIFTY_MOVE_SCALE = 256,

    // Pruning of whole nodes
    REVERSE_FUTILITY_MAX_DEPTH = 8,
    RAZORING_MAX_DEPTH = 3,
    NULL_MOVE_MIN_DEPTH = 3,
    NULL_MOVE_DEPTH_DIVISOR = 4,
    NULL_MOVE_MAX_LEAD_REDUCTION = 3,

    // Internal iterative reduction
    IIR_MIN_DEPTH = 4,

    // Pruning of moves
    MOVE_PRUNING_MAX_DEPTH = 10,

    // Singular extensions
    SINGULAR_MIN_DEPTH = 6,
    SINGULAR_TT_DEPTH_SLACK = 3, // how much shallower than the node its entry may be
    MAX_DOUBLE_EXTENSIONS = 5,   // on the way to one node

    // Late move reductions
    LMR_MIN_DEPTH = 3,
    LMR_ROOT_FULL_MOVES = 3, // so many are never reduced at the root

    // The history heuristic
    MAX_HISTORY = 16384,
    HISTORY_BONUS_OFFSET = 60,
    MAX_HISTORY_BONUS = 1800,
    MAX_EVALUATION_GAIN = 200,

    // Correction history: a score of MAX_HISTORY stands for so many centipawns.
    MAX_CORRECTION = 128,
    MAX_ERROR = 1000, // so that a mate counts as no more
    MAX_CORRECTION_BONUS = MAX_HISTORY / 4,

    // Quiescence search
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

    // That is scaled by a per cent which falls as the best move takes more of the nodes.
    NO_SHARE_PERCENT = 200,
    SHARE_PERCENT = 140,
};

// The curve of late move reductions is ln(depth) ln(moves) / LMR_DIVISOR.
#define LMR_DIVISOR 2.4

#endif
