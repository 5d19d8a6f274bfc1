#include "game_list.h"

#include "fields.h"
#include "messages.h"

#include <stdlib.h>

enum { MAX_GAMES_ASKED = 100 };

typedef struct {
    GameCommand look; // first, so that it leads back here
    Buffer text;      // empty if there is no such game, or it is damaged, which must not hide the others
} Entry;

typedef struct {
    ReplyTo to;
    size_t count, awaited;
    bool failed;
    Entry entries[];
} GameList;

static size_t size_for(size_t count) {
    return sizeof(GameList) + count * sizeof(Entry);
}

static void count_off(GameList *list) {
    static const char start[] = "{\"type\":\"games\",\"games\":[";
    if (--list->awaited > 0)
        return;
    Buffer text = {0};
    bool whole = !list->failed && buffer_add(&text, start, sizeof start - 1);
    for (Entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        bool needs_comma = entry->text.size > 0 && text.size >= sizeof start;
        whole = whole && buffer_add(&text, ",", needs_comma) &&
                buffer_add(&text, entry->text.bytes, entry->text.size);
        buffer_clear(&entry->text);
    }
    if (whole && buffer_add(&text, "]}", 2))
        reply_with_text(&list->to, &text);
    else
        reply_error(&list->to, &storage_error);
    buffer_clear(&text);
    session_release(list->to.session, size_for(list->count));
    free(list);
}

static void on_looked(GameCommand *look, LiveGame *game, const Error *error) {
    GameList *list = look->context;
    Entry *entry = (Entry *)look;
    if (!error)
        entry->text = game_message(game, game_row(game)->ply);
    list->failed |=
        error ? error->code != ERROR_NOT_FOUND && error->code != ERROR_DAMAGED : entry->text.size == 0;
    count_off(list);
}

static bool check_ids(const json_t *ids, Error *error) {
    size_t count = json_array_size(ids), strings = 0;
    while (strings < count && plain_string(json_array_get(ids, strings)))
        strings++;
    if (!json_is_array(ids) || strings < count)
        return reject(error, ERROR_MALFORMED, "\"games\" must be a list of ids");
    return count <= MAX_GAMES_ASKED ||
           reject(error, ERROR_LIMIT, "ask for up to %d games at a time", MAX_GAMES_ASKED);
}

void handle_games(const ReplyTo *to, const json_t *body) {
    const json_t *ids = json_object_get(body, "games");
    size_t count = json_array_size(ids);
    Error error = storage_error;
    GameList *list = check_ids(ids, &error) && session_afford(to->session, (int)count, &error)
                         ? calloc(1, size_for(count))
                         : NULL;
    if (!list || !session_hold(to->session, size_for(count), &error)) {
        free(list);
        reply_error(to, &error);
        return;
    }
    *list = (GameList){.to = *to, .count = count, .awaited = 1};
    for (size_t i = 0; i < count; i++) {
        GameCommand *look = &list->entries[i].look;
        *look = (GameCommand){.kind = COMMAND_LOOK, .done = on_looked, .context = list};
        if (games_submit(to->session->protocol->games, plain_string(json_array_get(ids, i)), look))
            list->awaited++;
        else
            list->failed = true;
    }
    count_off(list);
}
