#include "command.h"

#include <stdarg.h>

// An actor earns 200 units of effort a second, and may save up 1,000.
enum { MS_PER_EFFORT = 5, MAX_EFFORT_MS = 1000 * MS_PER_EFFORT };

bool reject(Error *error, ErrorCode code, const char *format, ...) {
    error->code = code;
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized)
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

const Error storage_error = {ERROR_STORAGE, "the server could not read or save that, so nothing has changed"};

bool reject_for_storage(Error *error) {
    *error = storage_error;
    return false;
}

bool actor_afford(Actor *actor, int effort, int64_t steady_ms, Error *error) {
    if (!*actor->client_hash.text)
        return true;
    int64_t until = actor->effort_until > steady_ms ? actor->effort_until : steady_ms;
    if (until - steady_ms >= MAX_EFFORT_MS)
        return error &&
               reject(error, ERROR_LIMIT, "this connection asks for too much at once: wait a few seconds");
    actor->effort_until = until + effort * MS_PER_EFFORT;
    return true;
}

bool command_needs_seat(orrery_colour seat, Error *error) {
    return seat != ORRERY_NOBODY || reject(error, ERROR_FORBIDDEN, "that secret holds no seat in this game");
}
