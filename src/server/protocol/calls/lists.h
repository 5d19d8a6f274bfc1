// What several replies have in common: their parts, and paging.
#ifndef ORRERY_SERVER_PROTOCOL_CALLS_LISTS_H
#define ORRERY_SERVER_PROTOCOL_CALLS_LISTS_H

#include "call.h"
#include "server/players/seeks.h"
#include "server/store/tables/events.h"
#include "server/store/tables/ratings.h"

// Up to a NULL, in the order of their enums.
extern const char *const format_words[], *const event_status_words[], *const entrant_state_words[];

json_t *person_json(const char *name, PersonKind kind);
json_t *rating_json(const StoredRating *stored, int64_t now);
json_t *rating_steps_json(const RatingStep *latest_first, int count); // the earliest first
json_t *seek_json(const Seek *seek);
json_t *event_summary(const Event *event);

// With `colour`, the seat that is held by or kept for `person`, unless that is NULL.
json_t *games_json(const GameRow *rows, int count, const char *person);

// Sets a field, and returns the object. Takes over both, and gives NULL if either is.
json_t *with_field(json_t *object, const char *name, json_t *value);

// From `limit` and `after`.
typedef struct {
    int size;
    Cursor after;
} Page;

bool page_read(Call *call, int usual_size, int most, Page *out);

// What to send as `after` for the next page. Null after one that is not full.
json_t *page_next(const Page *page, int count, int64_t last_time, const char *last_id);
json_t *page_next_of_games(const Page *page, const GameRow *rows, int count);

#endif
