#include "game_message.h"

#include <stdlib.h>
#include <string.h>

static const char *after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? found + strlen(key) : "";
}

static int64_t number_after(const char *text, const char *key) {
    const char *value = after(text, key);
    return *value ? strtoll(value, NULL, 10) : -1;
}

bool game_message_read(GameMessage *message, const char *text) {
    const char *type = after(text, "\"type\":");
    if (!skip_quoted(&type, "game"))
        return false;
    const char *clocks = after(text, "\"clockMs\":{");
    *message = (GameMessage){
        .now = number_after(text, "\"now\":"),
        .from = number_after(text, "\"from\":"),
        .plies = number_after(text, "\"ply\":"),
        .clocks_ms = number_after(clocks, "\"white\":") + number_after(clocks, "\"black\":"),
        .over = strstr(text, "\"status\":\"over\""),
        .id = after(text, "\"game\":"),
        .moves = after(text, "\"moves\":["),
    };
    return true;
}

bool skip_quoted(const char **cursor, const char *word) {
    size_t length = strlen(word);
    const char *text = *cursor;
    if (*text != '"' || strncmp(text + 1, word, length) != 0 || text[length + 1] != '"')
        return false;
    *cursor = text + length + 2 + (text[length + 2] == ',');
    return true;
}
