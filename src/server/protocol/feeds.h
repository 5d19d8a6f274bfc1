// Topics that a session follows. Each is a whole message, which is read and sent again when it may have
// changed. So a notice that is missed, or heard twice, does no harm.
#ifndef ORRERY_SERVER_PROTOCOL_FEEDS_H
#define ORRERY_SERVER_PROTOCOL_FEEDS_H

#include "session.h"

RequestHandler handle_follow, handle_unfollow;

// `id` is NULL for all.
void feeds_note_change(Protocol *protocol, Topic topic, const char *id);

// Those that depend on who the session is.
void feeds_end_personal(Session *session);
void feeds_remove_session(Session *session);

#endif
