// One function for each type of request. It replies, proposes a change that will, or refuses and returns
// false. Those about a game are called when its room has no change pending.
#ifndef ORRERY_SERVER_HALL_HANDLERS_H
#define ORRERY_SERVER_HALL_HANDLERS_H

#include "server/hall/request.h"

bool handle_create(const Request *request); // its room may not be stored yet
bool handle_join(const Request *request);
bool handle_watch(const Request *request);
bool handle_unwatch(const Request *request);
bool handle_move(const Request *request);
bool handle_act(const Request *request);
bool handle_view(const Request *request);
bool handle_lobby(const Request *request);
bool handle_games(const Request *request);

// What `act` hands on.
bool handle_agreed_rematch(const Request *request);

// Reads a request's set-up and clock, in canonical form, and gives the game at its start.
orrery_game *terms_read(const Request *request, Terms *terms);
bool name_read(const Request *request, Player *player);

// Recalls the game of a request's room, or refuses.
bool play_recall(const Request *request);
bool play_needs_game_in_progress(const Request *request);

#endif
