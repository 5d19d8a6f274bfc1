// Each member's rating in each variant, and its history.
#ifndef ORRERY_SERVER_STORE_TABLES_RATINGS_H
#define ORRERY_SERVER_STORE_TABLES_RATINGS_H

#include "server/store/transaction.h"

// Numbers with fractions are stored as millionths.
enum { RATING_UNIT = 1000000 };

typedef struct {
    char member[ID_SIZE], variant[WORD_SIZE];
    PersonKind kind;
    int64_t rating, deviation, volatility;
    int is_established; // it was not provisional after the last game
    int64_t updated;
    int wins, draws, losses;
} StoredRating;

typedef struct {
    char member[ID_SIZE], variant[WORD_SIZE];
    int number; // of rated games so far
    int64_t time;
    int rating; // whole points
} RatingStep;

StoredRating *rating_of(Transaction *transaction, const char *member, const char *variant);
StoredRating *ratings_of(Transaction *transaction, const char *member, int *count);
void rating_save(Transaction *transaction, const StoredRating *rating, const RatingStep *step);

// The latest first.
RatingStep *rating_steps_of(Transaction *transaction, const StoredRating *rating, int most, int *count);

typedef struct {
    StoredRating rating;
    char name[NAME_SIZE];
} Ranked;

// Established ratings come first. Banned members are left out.
Ranked *ratings_ranked(Transaction *transaction, const char *variant, PersonKind kind, int skipped, int most,
                       int *count);

#endif
