#include "ratings.h"

#include "table.h"

// clang-format off
#define RECORD StoredRating
#define RATING(X, _)                                                                                         \
    X(member) _ X(variant) _ X(kind) _ X(rating) _ X(deviation) _ X(volatility) _ X(is_established) _        \
    X(updated) _ X(wins) _ X(draws) _ X(losses)
DEFINE_TABLE(ratings, "member, variant", RATING);
#undef RECORD

#define RECORD RatingStep
#define STEP(X, _)                                                                                           \
    X(member) _ X(variant) _ X(number) _ X(time) _ X(rating)
DEFINE_TABLE(rating_steps, "member, variant, number", STEP);
#undef RECORD
// clang-format on

#define RATINGS SELECT_FROM(ratings, RATING)

StoredRating *rating_of(Transaction *transaction, const char *member, const char *variant) {
    return SELECT(transaction, ratings, NULL, RATINGS " WHERE member = ? AND variant = ?", SQL_TEXT(member),
                  SQL_TEXT(variant));
}

StoredRating *ratings_of(Transaction *transaction, const char *member, int *count) {
    return SELECT(transaction, ratings, count, RATINGS " WHERE member = ? ORDER BY updated DESC",
                  SQL_TEXT(member));
}

void rating_save(Transaction *transaction, const StoredRating *rating, const RatingStep *step) {
    table_save(transaction, &ratings_table, rating);
    table_save(transaction, &rating_steps_table, step);
}

RatingStep *rating_steps_of(Transaction *transaction, const StoredRating *rating, int most, int *count) {
    return SELECT(
        transaction, rating_steps, count,
        SELECT_FROM(rating_steps, STEP) " WHERE member = ? AND variant = ? ORDER BY number DESC LIMIT ?",
        SQL_TEXT(rating->member), SQL_TEXT(rating->variant), SQL_NUMBER(most));
}

#define RECORD Ranked
#define IN_RATING(field) FIELD_PLACE(rating.field)
static const Field ranked_fields[] = {RATING(IN_RATING, ) FIELD_PLACE(name)};
static const Table ranked_table = {.record_size = sizeof(Ranked),
                                   .fields = ranked_fields,
                                   .field_count = sizeof ranked_fields / sizeof(Field)};
#define QUALIFIED(field) "ratings." #field
#define BEST_FIRST " ORDER BY is_established DESC, rating DESC, member DESC"

Ranked *ratings_ranked(Transaction *transaction, const char *variant, PersonKind kind, int skipped, int most,
                       int *count) {
    // Names are joined after the offset, or a late page would look up every member before it.
    static const char sql[] = "SELECT " RATING(
        QUALIFIED, ", ") ", name FROM (SELECT * FROM ratings"
                         " WHERE variant = ? AND kind = ? AND member NOT IN (SELECT id FROM members WHERE "
                         "is_banned <> 0)" BEST_FIRST
                         " LIMIT ? OFFSET ?) AS ratings JOIN members ON id = member" BEST_FIRST;
    return SELECT(transaction, ranked, count, sql, SQL_TEXT(variant), SQL_NUMBER(kind), SQL_NUMBER(most),
                  SQL_NUMBER(skipped));
}
