#include "engine/levels.h"

#include "base/random.h"
#include "engine/score.h"
#include "rules/route.h"

#include <orrery/engine.h>

enum { OPENING_PLIES = 8, OPENING_ERROR = 30, MOST_BLIND = 96, CHECKS_MISSED = 99 };

// bench/strength.sh measures the steps between these.
static const Handicap LEVELS[ORRERY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .error = 115, .blindness = 108, .misses_checks = true},
    {.depth = 1, .nodes = 200, .error = 117, .blindness = 92},
    {.depth = 1, .nodes = 200, .error = 109, .blindness = 53},
    {.nodes = 420, .error = 101, .blindness = 31},
    {.nodes = 1400, .error = 55, .blindness = 17},
    {.nodes = 3100, .error = 33, .blindness = 5},
    {.nodes = 7700, .error = 16, .blindness = 1},
    {.nodes = 18000, .error = 7},
    {.nodes = 47000, .error = 3},
};

Handicap handicap_for(int level, uint64_t seed, const Position *position) {
    if (level == 0 || level == ORRERY_MAX_LEVEL)
        return (Handicap){0};
    Handicap handicap = LEVELS[level - 1];
    handicap.chance = scramble(scramble(seed ^ position->state.key) +
                               (uint64_t)position->ply * ORRERY_MAX_LEVEL + (uint64_t)level) |
                      1;
    if (position->ply < OPENING_PLIES)
        handicap.error = max(handicap.error, OPENING_ERROR);
    return handicap;
}

int misjudgement(const Handicap *handicap, Move move) {
    return (int)(scramble(handicap->chance + move) % (uint64_t)(handicap->error + 1));
}

// How hard a move is to see, where 8 is ordinary.
static int obscurity(const Position *position, Move move, Move previous) {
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

    // The eye is on the piece that has just moved, and on a queen.
    bool draws_the_eye = landing == move_to(previous) || role_of(position->piece_on[landing]) == QUEEN;
    return draws_the_eye ? sum / 2 : sum;
}

static bool gives_check(const Position *position, Move move) {
    Position after = *position;
    Undo undo;
    after.rules->kernel->make(&after, move, &undo);
    return in_check(&after);
}

bool overlooks(const Handicap *handicap, const Position *position, Move move, Move previous) {
    int roll = (int)(scramble(~handicap->chance + (move_from(move) << 8 | move_landing(move))) % 100);
    int chance = min(MOST_BLIND, handicap->blindness * obscurity(position, move, previous) / 8);

    // It is tactics that people miss. Enough quiet moves stay in sight for the play to have a purpose.
    if (roll < (material_gain(position, move) > 0 ? chance : chance / 2))
        return true;
    return roll < (handicap->misses_checks ? CHECKS_MISSED : chance) && gives_check(position, move);
}
