// A request about one game, from when it is read until it is answered.
#ifndef ORRERY_SERVER_PROTOCOL_REQUEST_H
#define ORRERY_SERVER_PROTOCOL_REQUEST_H

#include "fields.h"
#include "session.h"

// Replies to a command that has succeeded.
typedef void Answer(const ReplyTo *to, const GameCommand *command, LiveGame *game);

typedef struct {
    const char *game;
    GameCommand command; // its actor is filled in
    Answer *answer;
    bool is_silent; // an error gets no reply
} Request;

// Reads the `game` and the `secret`, if any. False with an error.
bool request_read_seat(Request *request, const json_t *body, Error *error);

// After that: one without a secret is for the seat that the session's person holds. False with an error.
bool request_needs_player(Request *request, const Session *session, Error *error);

// Copies the request, and hands its command to the games. With an `error` of any code, that is the reply. It
// still waits its turn, since replies about one game come in order.
void request_submit(const ReplyTo *to, const Request *request, const Error *error);

#endif
