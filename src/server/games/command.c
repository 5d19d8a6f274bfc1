#include "command.h"

#include <stdarg.h>
#include <string.h>

// An actor earns 200 units of effort a second, and may save up 1,000.
enum { MS_PER_EFFORT = 5, MAX_EFFORT_MS = 1000 * MS_PER_EFFORT };

__attribute__((format(printf, 5, 0))) static void describe(Error *error, ErrorCode code, const char *reason,
                                                           int64_t figure, const char *format,
                                                           va_list arguments) {
    error->code = code;
    error->reason = reason;
    error->figure = figure;
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized)
    vsnprintf(error->message, sizeof error->message, format, arguments);
}

bool reject(Error *error, ErrorCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, code, NULL, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool reject_for(Error *error, ErrorCode code, const char *reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, code, reason, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool reject_with(Error *error, ErrorCode code, const char *reason, int64_t figure, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, code, reason, figure, format, arguments);
    va_end(arguments);
    return false;
}

const Error storage_error = {.code = ERROR_STORAGE,
                             .message = "the server could not read or save that, so nothing has changed"};

bool reject_for_storage(Error *error) {
    *error = storage_error;
    return false;
}

bool reject_as_reported(Error *error, ErrorCode code, const orrery_report *report) {
    char notes[sizeof error->message] = "";
    size_t length = 0;
    const orrery_note *note;
    for (size_t i = 0; report && (note = orrery_report_note(report, i)); i++)
        if (!note->warning && length + strlen(note->sentence) + 2 < sizeof notes)
            length += (size_t)snprintf(notes + length, sizeof notes - length, "%s%s", length ? "; " : "",
                                       note->sentence);
    return reject(error, code, "%s", length ? notes : "the rules do not allow that");
}

bool actor_afford(Actor *actor, int effort, int64_t steady_ms, Error *error) {
    if (!*actor->client_hash.text)
        return true;
    int64_t until = actor->effort_until > steady_ms ? actor->effort_until : steady_ms;
    if (until - steady_ms >= MAX_EFFORT_MS)
        return error && reject_for(error, ERROR_LIMIT, "too-much",
                                   "this connection asks for too much at once: wait a few seconds");
    actor->effort_until = until + effort * MS_PER_EFFORT;
    return true;
}

orrery_colour command_seat(const GameCommand *command, const GameRow *row) {
    const char *person = command->actor ? command->actor->person.id : "";
    orrery_colour seat = command->secret ? row_seat_of(row, command->secret) : ORRERY_NOBODY;
    if (seat != ORRERY_NOBODY &&
        (row->players[seat].kind == PERSON_GUEST || strcmp(row->players[seat].holder, person) == 0))
        return seat;
    seat = command->by_person ? row_seat_of_person(row, person) : ORRERY_NOBODY;
    return seat != ORRERY_NOBODY && *row->players[seat].secret_hash.text ? seat : ORRERY_NOBODY;
}

Token row_invitation_for_holder(const GameRow *row) {
    const Player *creator = &row->players[row->creator];
    bool has_one = *creator->holder && *row->invitation_hash.text;
    return has_one ? token_invitation(creator->secret_hash.text) : (Token){""};
}

bool terms_allow(const Terms *terms, const Person *person, Error *error) {
    bool is_usual = !*terms->fen;
    for (int i = 0; i < OPTION_COUNT; i++)
        is_usual &= !*terms->ruleset.options[i];
    if (terms->rated && !is_usual)
        return reject_for(error, ERROR_INVALID, "rated-set-up",
                          "a rated game has the usual start and settings");
    return !terms->rated || person->kind != PERSON_GUEST ||
           reject_for(error, ERROR_SIGNED_OUT, "rated-for-members", "rated games are for members: sign in");
}

bool row_is_playable(const GameRow *row, Error *error) {
    return row->status != GAME_OVER ||
           reject_for(error, ERROR_INVALID, "position-over", "the game is already over in that position (%s)",
                      row->sentence);
}

bool command_needs_seat(orrery_colour seat, Error *error) {
    return seat != ORRERY_NOBODY || reject(error, ERROR_FORBIDDEN, "that secret holds no seat in this game");
}
