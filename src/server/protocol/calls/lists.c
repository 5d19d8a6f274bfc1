#include "lists.h"

#include "server/players/ratings.h"
#include "server/protocol/messages.h"

#include <stdlib.h>

const char *const format_words[FORMAT_COUNT + 1] = {"swiss", "round-robin", "league"};
const char *const event_status_words[EVENT_STATUS_COUNT + 1] = {"upcoming", "running", "finished",
                                                                "cancelled"};
const char *const entrant_state_words[ENTRANT_STATE_COUNT + 1] = {"active", "paused", "absent", "withdrawn",
                                                                  "removed"};

json_t *with_field(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *person_json(const char *name, PersonKind kind) {
    return json_pack("{ss? ss*}", "name", or_null(name), "account", account_word(kind));
}

json_t *rating_json(const StoredRating *stored, int64_t now) {
    orrery_rating rating = rating_at(stored, now);
    return json_pack("{ss si sb si si si}", "variant", stored->variant, "rating", rating_points(&rating),
                     "provisional", orrery_rating_is_provisional(&rating), "wins", stored->wins, "draws",
                     stored->draws, "losses", stored->losses);
}

json_t *rating_steps_json(const RatingStep *latest_first, int count) {
    json_t *list = json_array();
    while (count-- > 0)
        json_array_append_new(
            list, json_pack("[Ii]", (json_int_t)latest_first[count].time, latest_first[count].rating));
    return list;
}

json_t *seek_json(const Seek *seek) {
    SeekChoices choices = seek_choices(seek);
    json_t *variants = json_array(), *clocks = json_array();
    for (int i = 0; i < choices.variant_count; i++)
        json_array_append_new(variants, json_string(choices.variants[i].ruleset.variant));
    for (int i = 0; i < choices.clock_count; i++)
        json_array_append_new(clocks, clock_json(&choices.clocks[i]));
    return json_pack("{ss ss? ss* so so sb sI}", "seek", seek->id, "name", or_null(seek->name), "account",
                     account_word(seek->kind), "variants", variants, "clocks", clocks, "rated", seek->rated,
                     "expires", (json_int_t)seek->expires);
}

json_t *event_summary(const Event *event) {
    // clang-format off
    return json_pack(
        "{ss ss  ss ss  so so  sb sb  sI so  si si}",
        "event", event->id, "name", event->name,
        "format", format_words[event->format % FORMAT_COUNT], "status", event_status_words[event->status % EVENT_STATUS_COUNT],
        "setup", setup_json(&event->terms), "clock", clock_json(&event->terms),
        "rated", event->terms.rated, "public", event->terms.shown,
        "starts", (json_int_t)event->starts, "deadline", event->deadline ? json_integer(event->deadline) : json_null(),
        "rounds", event->rounds, "round", event->round);
    // clang-format on
}

json_t *games_json(const GameRow *rows, int count, const char *person) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_t *summary = game_summary(&rows[i]);
        json_array_append_new(
            list, person ? with_field(summary, "colour",
                                      json_pack("s?", colour_word(row_seat_of_person(&rows[i], person))))
                         : summary);
    }
    return list;
}

bool page_read(Call *call, int usual_size, int most, Page *out) {
    const char *after = NULL;
    char *id = NULL;
    *out = (Page){usual_size, FIRST_PAGE};
    if (!field_count(call->body, "limit", OPTIONAL, &out->size, &call->error) ||
        !field_text(call->body, "after", OPTIONAL, &after, &call->error))
        return false;
    if (out->size < 1 || out->size > most)
        return reject(&call->error, ERROR_INVALID, "\"limit\" is from 1 to %d", most);
    if (!after)
        return true;
    out->after.time = strtoll(after, &id, 10);
    SET_TEXT(out->after.id, *id ? id + 1 : "");
    return (*id == '.' && out->after.time >= 0 && token_is_well_formed(id + 1, ID_LENGTH, ID_LENGTH)) ||
           reject(&call->error, ERROR_INVALID, "\"after\" must be the \"next\" of an earlier page");
}

json_t *page_next(const Page *page, int count, int64_t last_time, const char *last_id) {
    return count < page->size ? json_null() : json_sprintf("%lld.%s", (long long)last_time, last_id);
}

json_t *page_next_of_games(const Page *page, const GameRow *rows, int count) {
    return count > 0 ? page_next(page, count, rows[count - 1].created, rows[count - 1].id) : json_null();
}
