// One request: its fields, its reply, and its turn.
#ifndef ORRERY_SERVER_HALL_REQUEST_H
#define ORRERY_SERVER_HALL_REQUEST_H

#include "server/hall/state.h"

typedef struct {
    Hall *hall;
    Guest *guest;
    json_t *body;
    bool has_ref;
    json_int_t ref;
    int64_t time; // of its arrival

    // In a request about a game.
    Room *room;
    const char *secret; // NULL if none was given
    orrery_colour seat; // that the secret holds
} Request;

// Takes the reply; NULL stands for "ok". Returns true.
bool request_reply(const Request *request, json_t *reply);

// Replies with an object that is already text.
void request_reply_text(const Request *request, const char *text);

// These three return false. The second gives the notes of the hall's report, and the third is for a lack of
// memory or a game that cannot be read.
__attribute__((format(printf, 3, 4))) bool request_refuse(const Request *request, const char *code,
                                                          const char *format, ...);
bool request_refuse_as_reported(const Request *request, const char *code);
bool request_fail(const Request *request);

// The rest refuse the request when they return false.

// Charges the guest for work, in units of about one game described.
bool request_afford(const Request *request, int effort);

bool request_needs_seat(const Request *request);

// A field that is missing or null leaves `out` as it was.
typedef enum { OPTIONAL, REQUIRED } Need;
bool field_text(const Request *request, const json_t *object, const char *name, Need need, const char **out);
bool field_number(const Request *request, const json_t *object, const char *name, Need need, int64_t *out);
bool field_flag(const Request *request, const char *name, bool *out);
bool field_object(const Request *request, const char *name, Need need, const json_t **out);

// NULL for anything but a string without a NUL.
const char *plain_string(const json_t *value);

// Answers the requests that waited for a room's commit, and settles the room.
void request_resume(Room *room);

// For the terms of a game: one that is misspelt, or too new for this server, must not quietly give another
// game.
#define FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool fields_are_among(const Request *request, const json_t *object, const char *const *names);

#endif
