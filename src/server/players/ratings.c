#include "ratings.h"

#include "server/store/tables/seats.h"

#include <math.h>

// `game` may be NULL. Nodes' dates may differ, so time can seem to run backwards.
static orrery_rating updated(const StoredRating *stored, int64_t now, const orrery_rated_game *game) {
    orrery_rating rating;
    orrery_rating_options options = {.size = sizeof options};
    orrery_rating_start(&rating, 0);
    if (stored) {
        rating =
            (orrery_rating){(double)stored->rating / RATING_UNIT, (double)stored->deviation / RATING_UNIT,
                            (double)stored->volatility / RATING_UNIT};
        options.days = now > stored->updated ? (double)(now - stored->updated) / DAY_MS : 0;
    }
    orrery_rating_update(&rating, game, game != NULL, &options);
    return rating;
}

orrery_rating rating_at(const StoredRating *stored, int64_t now) {
    return updated(stored, now, NULL);
}

int rating_points(const orrery_rating *rating) {
    return (int)lround(rating->rating);
}

static void count_game(Transaction *transaction, GameRow *game, orrery_colour colour,
                       const StoredRating *before, const orrery_rating *opponent) {
    Player *player = &game->players[colour];
    double score = game->winner == ORRERY_NOBODY ? 0.5 : game->winner == colour;
    orrery_rating after =
        updated(before, transaction->now, &(orrery_rated_game){opponent->rating, opponent->deviation, score});
    StoredRating stored = before ? *before : (StoredRating){.kind = player->kind};
    SET_TEXT(stored.member, player->holder);
    SET_TEXT(stored.variant, game->terms.ruleset.variant);
    stored.rating = llround(after.rating * RATING_UNIT);
    stored.deviation = llround(after.deviation * RATING_UNIT);
    stored.volatility = llround(after.volatility * RATING_UNIT);
    stored.is_established = !orrery_rating_is_provisional(&after);
    stored.updated = transaction->now;
    ++*(game->winner == ORRERY_NOBODY ? &stored.draws
        : game->winner == colour      ? &stored.wins
                                      : &stored.losses);
    RatingStep step = {.number = stored.wins + stored.draws + stored.losses,
                       .time = transaction->now,
                       .rating = rating_points(&after)};
    SET_TEXT(step.member, stored.member);
    SET_TEXT(step.variant, stored.variant);
    rating_save(transaction, &stored, &step);
    player->rating_change = step.rating - player->rating;
    game->rated_at = transaction->now;
}

void ratings_follow_game(Transaction *transaction, GameRow *game) {
    const StoredRating *stored[2] = {0};
    orrery_rating before[2];
    bool counts = row_has_result(game) && game->ply >= 2;
    for (int colour = 0; colour < 2; colour++) {
        Player *player = &game->players[colour];
        counts &= player->kind != PERSON_GUEST;
        if (player->kind == PERSON_GUEST)
            continue;
        stored[colour] = rating_of(transaction, player->holder, game->terms.ruleset.variant);
        before[colour] = rating_at(stored[colour], transaction->now);
        player->rating = rating_points(&before[colour]);
        player->is_provisional = orrery_rating_is_provisional(&before[colour]);
    }
    for (orrery_colour colour = ORRERY_WHITE; counts && colour <= ORRERY_BLACK; colour++)
        count_game(transaction, game, colour, stored[colour], &before[!colour]);
    game_write_ratings(transaction, game);
}
