#include "swiss.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// In an odd field the bye is one more vertex, after the players.
typedef enum { ALL_RULES, ANY_COLOURS, ANY_BYE, LENIENCY_COUNT } Leniency;

// A larger field cannot run out of pairings: each player has met fewer than half of the others (Dirac).
enum { SMALL_FIELD = 2 * MOST_SWISS_ROUNDS, MOST_PLAN_STEPS = 200000 };

enum { MUST = 100 };

void swiss_note_colour(SwissPlayer *player, bool is_white) {
    int step = is_white ? 1 : -1;
    player->balance += step;
    player->run = player->run * step > 0 ? player->run + step : step;
}

// Below zero it is a claim to Black. One of MUST or more may not be denied.
static int claim_to_white(const SwissPlayer *player) {
    int must = player->balance <= -2 || player->run <= -2 ? 1
               : player->balance >= 2 || player->run >= 2 ? -1
                                                          : 0;
    return 2 * MUST * must - 4 * player->balance - player->run;
}

// 0 if both get the colour that is due, 1 if one does not, and 2 if that breaks the rule.
static int colour_clash(const SwissField *field, int one, int other) {
    int ones = claim_to_white(&field->players[one]), others = claim_to_white(&field->players[other]);
    return ones * others <= 0 ? 0 : abs(ones) >= MUST && abs(others) >= MUST ? 2 : 1;
}

static void list_edges(Matching *matching, const SwissField *field, Leniency leniency) {
    matching->count = field->count + field->count % 2;
    for (int one = 0; one < matching->count; one++) {
        matching->has_edge[one][one] = false;
        for (int other = one + 1; other < matching->count; other++)
            matching->has_edge[one][other] = matching->has_edge[other][one] =
                other == field->count ? leniency >= ANY_BYE || !field->players[one].had_bye
                                      : !field->have_met[one][other] &&
                                            (leniency >= ANY_COLOURS || colour_clash(field, one, other) < 2);
    }
}

static long cost_of_pair(const SwissField *field, int one, int other) {
    if (one == field->count || other == field->count)
        return 0;
    long gap = field->players[one].halves - field->players[other].halves;
    int clash = colour_clash(field, one, other);
    return clash == 2 ? 1 << 20 : 4 * gap * gap + clash;
}

// The one half way down those of the top player's score group who are still free.
static int ideal_opponent(const Matching *matching, const SwissField *field, int top) {
    int group[MOST_SWISS_PLAYERS], size = 0;
    for (int player = top;
         player < field->count && field->players[player].halves == field->players[top].halves; player++)
        if (!matching->is_fixed[player])
            group[size++] = player;
    return size > 0 ? group[size / 2] : top;
}

static void fix_best_opponent(Matching *matching, const SwissField *field, int top) {
    bool was_tried[MOST_SWISS_PLAYERS] = {0};
    int ideal = ideal_opponent(matching, field, top);
    // Its present mate will do, if no better one does.
    for (int best = top; !matching_fix(matching, top, best);) {
        was_tried[best] = true;
        long least = LONG_MAX;
        for (int other = top + 1; other < field->count; other++) {
            if (was_tried[other] || matching->is_fixed[other] || !matching->has_edge[top][other])
                continue;
            long cost = cost_of_pair(field, top, other) * MOST_SWISS_PLAYERS + abs(other - ideal);
            best = cost < least ? other : best;
            least = cost < least ? cost : least;
        }
    }
}

// Pairing from the top can leave two of a score group who have met, and make both of them play down.
static void swap_while_better(Matching *matching, const SwissField *field) {
    int *mate = matching->mate;
    for (bool improved = true; improved;) {
        improved = false;
        for (int one = 0; one < field->count; one++)
            for (int other = one + 1; other < field->count; other++) {
                int ones = mate[one], others = mate[other];
                if (ones == field->count || others == field->count || !matching->has_edge[one][other] ||
                    !matching->has_edge[ones][others] ||
                    cost_of_pair(field, one, other) + cost_of_pair(field, ones, others) >=
                        cost_of_pair(field, one, ones) + cost_of_pair(field, other, others))
                    continue;
                mate[one] = other, mate[other] = one;
                mate[ones] = others, mate[others] = ones;
                improved = true;
            }
    }
}

static bool pair_from_the_top(Matching *matching, const SwissField *field) {
    if (!matching_make_perfect(matching))
        return false;
    for (int lowest = field->count - 1; field->count % 2 && !matching_fix(matching, field->count, lowest);)
        lowest--;
    for (int player = 0; player < field->count; player++)
        if (!matching->is_fixed[player])
            fix_best_opponent(matching, field, player);
    swap_while_better(matching, field);
    return true;
}

// A search for several rounds of a small field, whose players are bits.
typedef struct {
    int rounds, steps_left;
    uint32_t everyone, unmet[SMALL_FIELD];
    int mates[MOST_SWISS_ROUNDS][SMALL_FIELD];
} Plan;

static void toggle_met(Plan *plan, int one, int other) {
    plan->unmet[one] ^= 1U << other;
    plan->unmet[other] ^= 1U << one;
}

static bool fill_plan(Plan *plan, int round, uint32_t unpaired) {
    if (!unpaired)
        return round + 1 >= plan->rounds || fill_plan(plan, round + 1, plan->everyone);
    int one = __builtin_ctz(unpaired);
    for (uint32_t others = plan->unmet[one] & unpaired; others && plan->steps_left-- > 0;
         others &= others - 1) {
        int other = __builtin_ctz(others);
        plan->mates[round][one] = other;
        plan->mates[round][other] = one;
        toggle_met(plan, one, other);
        if (fill_plan(plan, round, unpaired & ~(1U << one | 1U << other)))
            return true;
        toggle_met(plan, one, other);
    }
    return false;
}

// Six players can pair three rounds that leave no fourth. If this round would do that, it takes the best
// round of a plan that goes on to the end.
static void leave_room_for_later_rounds(Matching *matching, const SwissField *field) {
    Plan plan = {.rounds = field->later_rounds + 1,
                 .steps_left = MOST_PLAN_STEPS,
                 .everyone = (1U << matching->count) - 1};
    plan.rounds = plan.rounds < MOST_SWISS_ROUNDS ? plan.rounds : MOST_SWISS_ROUNDS;
    list_edges(matching, field, ANY_COLOURS);
    for (int one = 0; one < matching->count; one++) {
        for (int other = 0; other < matching->count; other++)
            plan.unmet[one] |= (uint32_t)matching->has_edge[one][other] << other;
        int opponents = __builtin_popcount(plan.unmet[one]);
        plan.rounds = opponents < plan.rounds ? opponents : plan.rounds;
    }
    Plan later = plan;
    for (int one = 0; one < matching->count; one++)
        later.unmet[one] &= ~(1U << matching->mate[one]);
    if (--later.rounds <= 0 || fill_plan(&later, 0, later.everyone) || !fill_plan(&plan, 0, plan.everyone))
        return;
    long least = LONG_MAX;
    for (int round = 0; round < plan.rounds; round++) {
        long cost = 0;
        for (int one = 0; one < matching->count; one++)
            cost += cost_of_pair(field, one, plan.mates[round][one]);
        if (cost < least)
            memcpy(matching->mate, plan.mates[round], sizeof plan.mates[round]);
        least = cost < least ? cost : least;
    }
}

// Of equal claims the higher player's wins. In the first round, colours alternate down the boards.
static void seat_players(SwissRound *out, const Matching *matching, const SwissField *field) {
    *out = (SwissRound){.bye = field->count % 2 ? matching->mate[field->count] : NO_BYE};
    for (int higher = 0; higher < field->count; higher++) {
        int lower = matching->mate[higher];
        if (lower < higher || lower == field->count)
            continue;
        int highers = claim_to_white(&field->players[higher]),
            lowers = claim_to_white(&field->players[lower]);
        bool is_white = highers != lowers ? highers > lowers
                        : highers != 0    ? highers > 0
                                          : out->boards % 2 == 0;
        out->white[out->boards] = is_white ? higher : lower;
        out->black[out->boards++] = is_white ? lower : higher;
    }
}

bool swiss_pair(const SwissField *field, SwissRound *out) {
    Matching matching = {0};
    for (Leniency leniency = ALL_RULES; field->count >= 2 && leniency < LENIENCY_COUNT; leniency++) {
        list_edges(&matching, field, leniency);
        if (!pair_from_the_top(&matching, field))
            continue;
        if (matching.count <= SMALL_FIELD)
            leave_room_for_later_rounds(&matching, field);
        seat_players(out, &matching, field);
        return true;
    }
    return false;
}
