// What the audit needs of a `game` message. Parsing all of each would take the clients as much of the machine
// as the server has, so this picks fields out of compact JSON, of a game whose players have no names.
#ifndef ORRERY_BENCH_SERVER_GAME_MESSAGE_H
#define ORRERY_BENCH_SERVER_GAME_MESSAGE_H

#include <stdbool.h>
#include <stdint.h>

// A number that is missing is -1.
typedef struct {
    int64_t now, from, plies;
    int64_t clocks_ms; // both together
    bool over;
    const char *id, *moves; // the rest of the text, from the id's first quote and from inside the bracket
} GameMessage;

// False for a message of another type.
bool game_message_read(GameMessage *message, const char *text);

// Whether `word` is next in quotes. If so, steps past it and any comma.
bool skip_quoted(const char **cursor, const char *word);

#endif
