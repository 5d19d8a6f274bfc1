// Who a session is. A member's sign-in is checked when the session begins, and again whenever it may have
// ended.
#ifndef ORRERY_SERVER_PROTOCOL_IDENTITY_H
#define ORRERY_SERVER_PROTOCOL_IDENTITY_H

#include "session.h"

RequestHandler handle_identify, handle_authorise;

// Keeps a request until the session's sign-in has been checked, if it needs that. It takes over the body if
// so.
bool identity_keeps_request(Session *session, json_t *body, size_t size);

// `member` is NULL for all.
void identity_doubt(Protocol *protocol, const char *member);

void identity_list_visitors(const Protocol *protocol, Visitors *out);
void identity_remove_session(Session *session);

#endif
