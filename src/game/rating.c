// Glicko-2. The names are those of Glickman's "Example of the Glicko-2 system".
#include "base/memory.h"

#include <math.h>
#include <orrery/rating.h>

enum { USUAL_START = 1500, LOWEST = 100, HIGHEST = 4000, LARGEST_NUMBER = 100000 };
enum { LEAST_DEVIATION = 45, PROVISIONAL_DEVIATION = 110, MOST_DEVIATION = 500, MOST_ITERATIONS = 100 };
static const double FIRST_VOLATILITY = 0.09, MOST_VOLATILITY = 0.1, USUAL_TAU = 0.75, MOST_TAU = 2;
static const double PERIODS_A_DAY = 0.21436;
static const double SCALE = 173.7178, PI = 3.14159265358979323846, TOLERANCE = 1e-6;

// No result is taken as more certain than this, or the information in a game would round to nothing.
static const double MOST_LOG_ODDS = 12;

static double clamp(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
}

// False for a NaN too.
static bool is_within(double value, double most) {
    return value >= 0 && value <= most;
}

void orrery_rating_start(orrery_rating *out, double guess) {
    double rating = guess > 0 ? clamp(guess, LOWEST, HIGHEST) : USUAL_START;
    *out = (orrery_rating){rating, MOST_DEVIATION, FIRST_VOLATILITY};
}

bool orrery_rating_is_provisional(const orrery_rating *rating) {
    return rating->deviation >= PROVISIONAL_DEVIATION;
}

typedef struct {
    double phi_squared, variance, delta, log_sigma_squared, tau;
} VolatilityEquation;

static double residual(const VolatilityEquation *equation, double x) {
    double spread = equation->phi_squared + equation->variance + exp(x);
    return exp(x) * (equation->delta * equation->delta - spread) / (2 * spread * spread) -
           (x - equation->log_sigma_squared) / (equation->tau * equation->tau);
}

// Step 5, by the Illinois method.
static double solve_volatility(const VolatilityEquation *equation) {
    double excess = equation->delta * equation->delta - equation->phi_squared - equation->variance;
    double a = equation->log_sigma_squared;
    double b = excess > 0 ? log(excess) : a - equation->tau;
    for (int i = 0; i < MOST_ITERATIONS && excess <= 0 && residual(equation, b) < 0; i++)
        b -= equation->tau;
    double at_a = residual(equation, a);
    double at_b = residual(equation, b);
    for (int i = 0; i < MOST_ITERATIONS && fabs(b - a) > TOLERANCE; i++) {
        double c = a + (a - b) * at_a / (at_b - at_a);
        double at_c = residual(equation, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

static bool are_valid(const orrery_rating *rating, const orrery_rated_game *games, size_t count) {
    bool valid = is_within(rating->rating, LARGEST_NUMBER) && is_within(rating->deviation, LARGEST_NUMBER) &&
                 is_within(rating->volatility, 1) && rating->deviation > 0 && rating->volatility > 0;
    for (size_t i = 0; i < count && valid; i++)
        valid = is_within(games[i].opponent, LARGEST_NUMBER) &&
                is_within(games[i].opponent_deviation, LARGEST_NUMBER) && is_within(games[i].score, 1);
    return valid;
}

orrery_status orrery_rating_update(orrery_rating *rating, const orrery_rated_game *games, size_t count,
                                   const orrery_rating_options *options) {
    orrery_rating_options chosen;
    if (!read_sized(&chosen, sizeof chosen, options) || !is_within(chosen.days, LARGEST_NUMBER) ||
        !is_within(chosen.tau, MOST_TAU) || !are_valid(rating, games, count))
        return ORRERY_BAD_ARGUMENT;

    double information = 0;
    double surprise = 0;
    for (size_t i = 0; i < count; i++) {
        double phi = games[i].opponent_deviation / SCALE;
        double weight = 1 / sqrt(1 + 3 * phi * phi / (PI * PI));
        double log_odds = weight * (rating->rating - games[i].opponent) / SCALE;
        double expected = 1 / (1 + exp(-clamp(log_odds, -MOST_LOG_ODDS, MOST_LOG_ODDS)));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (games[i].score - expected);
    }

    double phi_squared = rating->deviation * rating->deviation / (SCALE * SCALE);
    double sigma = rating->volatility;
    if (count > 0)
        sigma =
            solve_volatility(&(VolatilityEquation){phi_squared, 1 / information, surprise / information,
                                                   2 * log(sigma), chosen.tau > 0 ? chosen.tau : USUAL_TAU});
    sigma = sigma < MOST_VOLATILITY ? sigma : MOST_VOLATILITY;
    double aged = phi_squared + chosen.days * PERIODS_A_DAY * sigma * sigma;
    aged = clamp(aged, 0, MOST_DEVIATION * MOST_DEVIATION / (SCALE * SCALE));
    phi_squared = 1 / (1 / aged + information);

    rating->rating = clamp(rating->rating + SCALE * phi_squared * surprise, LOWEST, HIGHEST);
    rating->deviation = clamp(SCALE * sqrt(phi_squared), LEAST_DEVIATION, MOST_DEVIATION);
    rating->volatility = sigma;
    return ORRERY_OK;
}
