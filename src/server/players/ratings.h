// Members' ratings, which the library works out.
#ifndef ORRERY_SERVER_PLAYERS_RATINGS_H
#define ORRERY_SERVER_PLAYERS_RATINGS_H

#include "server/store/tables/ratings.h"

#include <orrery/rating.h>

// As it is at `now`, less certain than after the last game. `stored` is NULL for someone who has not played.
orrery_rating rating_at(const StoredRating *stored, int64_t now);
int rating_points(const orrery_rating *rating);

// Writes the ratings of a rated game's players into it. If it has a result, and both have moved, they change.
// Called once for each change of its status, in the transaction that saves that.
void ratings_follow_game(Transaction *transaction, GameRow *game);

#endif
