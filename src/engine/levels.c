#include "engine/levels.h"

#include "base/random.h"
#include "engine/score.h"
#include "rules/route.h"

#include <orrery/engine.h>

enum { OPENING_PLIES = 8, OPENING_ERROR = 30, MOST_BLIND = 96 };

// bench/strength.sh measures the steps between these.
static const Handicap LEVELS[ORRERY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .error = 150, .blindness = 150},
    {.depth = 1, .nodes = 200, .error = 130, .blindness = 108},
    {.depth = 1, .nodes = 200, .error = 115, .blindness = 73},
    {.depth = 1, .nodes = 200, .error = 105, .blindness = 39},
    {.nodes = 600, .error = 88, .blindness = 23},
    {.nodes = 1700, .error = 48, .blindness = 9},
    {.nodes = 3800, .error = 26, .blindness = 3},
    {.nodes = 9000, .error = 13},
    {.nodes = 24000, .error = 4},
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

static bool is_forcing(const Position *position, Move move) {
    Position after = *position;
    Undo undo;
    after.rules->kernel->make(&after, move, &undo);
    return material_gain(position, move) > 0 || in_check(&after);
}

bool overlooks(const Handicap *handicap, const Position *position, Move move, Move previous) {
    int roll = (int)(scramble(~handicap->chance + (move_from(move) << 8 | move_landing(move))) % 100);
    int chance = min(MOST_BLIND, handicap->blindness * obscurity(position, move, previous) / 8);

    // It is tactics that people miss. Enough quiet moves stay in sight for the play to have a purpose.
    return roll < chance / 2 || (roll < chance && is_forcing(position, move));
}
