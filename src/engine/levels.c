#include "engine/levels.h"

#include "base/random.h"
#include "engine/score.h"
#include "rules/route.h"

#include <orrery/engine.h>

enum { OPENING_PLIES = 8, OPENING_ERROR = 30, MAX_OVERSIGHT_CHANCE = 96, CHECKS_MISSED = 99 };

// bench/strength.sh measures the steps between these.
static const Handicap LEVELS[ORRERY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .error = 115, .oversight_rate = 108, .misses_checks = true},
    {.depth = 1, .nodes = 200, .error = 117, .oversight_rate = 92},
    {.depth = 1, .nodes = 200, .error = 109, .oversight_rate = 53},
    {.nodes = 420, .error = 101, .oversight_rate = 31},
    {.nodes = 1400, .error = 55, .oversight_rate = 17},
    {.nodes = 3100, .error = 33, .oversight_rate = 5},
    {.nodes = 7700, .error = 16, .oversight_rate = 1},
    {.nodes = 18000, .error = 7},
    {.nodes = 47000, .error = 3},
};

Handicap handicap_for(int level, uint64_t seed, const Position *position) {
    if (level == 0 || level == ORRERY_MAX_LEVEL)
        return (Handicap){0};
    Handicap handicap = LEVELS[level - 1];
    handicap.seed = scramble(scramble(seed ^ position->state.key) +
                             (uint64_t)position->ply * ORRERY_MAX_LEVEL + (uint64_t)level) |
                    1;
    if (position->ply < OPENING_PLIES)
        handicap.error = max(handicap.error, OPENING_ERROR);
    return handicap;
}

int score_noise(const Handicap *handicap, Move move) {
    return (int)(scramble(handicap->seed + move) % (uint64_t)(handicap->error + 1));
}

// How hard a move is to see, where 8 is ordinary.
static int difficulty_to_see(const Position *position, Move move, Move previous) {
    Cell from = move_from(move);
    Cell landing = move_landing(move);
    Role role = role_of(position->piece_on[from]);
    Route routes[MAX_ROUTES];
    if (!trace_routes(routes, position->rules, role, from, square_of(landing),
                      occupied_on(position, level_of(from))))
        return 0;
    int length = role == KNIGHT ? 2 : min((int)routes[0].length - 2, 6);
    bool backwards = rank_for(position->turn, rank_of(landing)) < rank_for(position->turn, rank_of(from));
    int sum = 5 + length + 6 * (routes[0].crossings != 0) + 3 * (move_to(move) != landing) + 2 * backwards;

    // People notice the piece that has just moved, and a queen.
    bool is_conspicuous = landing == move_to(previous) || role_of(position->piece_on[landing]) == QUEEN;
    return is_conspicuous ? sum / 2 : sum;
}

static bool gives_check(const Position *position, Move move) {
    Position after = *position;
    Undo undo;
    after.rules->kernel->make(&after, move, &undo);
    return in_check(&after);
}

bool overlooks(const Handicap *handicap, const Position *position, Move move, Move previous) {
    int roll = (int)(scramble(~handicap->seed + (move_from(move) << 8 | move_landing(move))) % 100);
    int chance =
        min(MAX_OVERSIGHT_CHANCE, handicap->oversight_rate * difficulty_to_see(position, move, previous) / 8);

    // It is tactics that people miss. Enough quiet moves stay in sight for the play to have a purpose.
    if (roll < (material_gain(position, move) > 0 ? chance : chance / 2))
        return true;
    return roll < (handicap->misses_checks ? CHECKS_MISSED : chance) && gives_check(position, move);
}
