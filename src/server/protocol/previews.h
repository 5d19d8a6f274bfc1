// /watch/ID and /event/ID. A chat app sends no part of a link after the #, and runs no script, so these paths
// give it a title and a picture. A browser goes straight on to the page.
#ifndef ORRERY_SERVER_PROTOCOL_PREVIEWS_H
#define ORRERY_SERVER_PROTOCOL_PREVIEWS_H

#include "protocol.h"

// Answers now or later. False, and never answers, if the path has no preview.
bool preview_answer(Protocol *protocol, const ApiRequest *request, DocumentReceiver *receive, void *context);

#endif
