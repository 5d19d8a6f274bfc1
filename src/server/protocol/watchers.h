// Who watches which game, and what they are told.
#ifndef ORRERY_SERVER_PROTOCOL_WATCHERS_H
#define ORRERY_SERVER_PROTOCOL_WATCHERS_H

#include "session.h"

RequestHandler handle_watch, handle_unwatch, handle_view;

// For the games' listener.
void watchers_tell_game(LiveGame *game, int from);
void watchers_tell_view(LiveGame *game, orrery_colour colour, const double attitude[4]);

// The session is no longer the person that it was, and so only watches the games of members.
void watchers_unseat_session(Session *session);

void watchers_remove_session(Session *session);

#endif
