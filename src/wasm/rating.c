// Ratings, as JSON. bindings/js/src/rating.ts reads this shape.
#include "answer.h"

static const char *rating_json(const orrery_rating *rating) {
    begin_answer();
    put("{\"rating\":%f,\"deviation\":%f,\"volatility\":%.9f,\"provisional\":%s}", rating->rating,
        rating->deviation, rating->volatility, orrery_rating_is_provisional(rating) ? "true" : "false");
    return answer();
}

const char *EXPORT(first_rating_json)(double guess) {
    orrery_rating rating;
    orrery_rating_start(&rating, guess);
    return rating_json(&rating);
}

// A game whose numbers are refused changes nothing.
const char *EXPORT(rating_after_json)(double value, double deviation, double volatility, double days,
                                      double opponent, double opponent_deviation, double score) {
    orrery_rating rating = {value, deviation, volatility};
    orrery_rated_game game = {opponent, opponent_deviation, score};
    orrery_rating_update(&rating, &game, 1, &(orrery_rating_options){sizeof(orrery_rating_options), days, 0});
    return rating_json(&rating);
}
