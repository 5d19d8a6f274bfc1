// The open challenges. Those who ask while they are being read share the next read.
#ifndef ORRERY_SERVER_PROTOCOL_LOBBY_H
#define ORRERY_SERVER_PROTOCOL_LOBBY_H

#include "session.h"

typedef struct Lobby Lobby;

// NULL if memory has run out.
Lobby *lobby_open(uv_loop_t *loop, Protocol *protocol);

// Once the games have closed. `lobby` is freed by the loop.
void lobby_close(Lobby *lobby);

// The text is NULL if it could not be read.
typedef void LobbyReceiver(void *context, const Buffer *text);
void lobby_read(Lobby *lobby, LobbyReceiver *receive, void *context);

void lobby_note_change(Lobby *lobby);
void lobby_follow(Session *session, bool follow);

RequestHandler handle_lobby;

#endif
