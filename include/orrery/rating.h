// Glicko-2 ratings, as Mark Glickman describes them. A rating is updated after each game, and grows less
// certain with the time since the last one.
#ifndef ORRERY_RATING_H
#define ORRERY_RATING_H

#include <orrery/base.h>

// These two structs will not grow.
typedef struct {
    double rating;     // kept from 100 to 4000
    double deviation;  // kept from 45 to 500
    double volatility; // kept at 0.1 or less
} orrery_rating;

typedef struct {
    double opponent;           // the opponent's rating before the game
    double opponent_deviation; // and its deviation
    double score;              // 1 for a win, 0.5 for a draw and 0 for a loss
} orrery_rated_game;

typedef struct {
    size_t size;
    double days; // since the last update; a day is 0.21436 of a rating period
    double tau;  // how fast the volatility may change, up to 2; by default 0.75
} orrery_rating_options;

// The rating of someone who has not played: `guess`, or 1500 if that is 0, with the greatest deviation.
ORRERY_API void orrery_rating_start(orrery_rating *out, double guess);

// Counts the games as one batch. With none, only the time passes. `options` may be NULL.
// ORRERY_BAD_ARGUMENT for a number that is negative, not finite or above 100,000, a score above 1, a
// deviation or volatility of 0 in `rating`, or a volatility above 1.
ORRERY_API orrery_status orrery_rating_update(orrery_rating *rating, const orrery_rated_game *games,
                                              size_t count, const orrery_rating_options *options);

// Whether it is too uncertain to rank by: a deviation of 110 or more. People write such a rating with a "?".
ORRERY_API bool orrery_rating_is_provisional(const orrery_rating *rating);

#endif
