#include "server/hall/lobby.h"

#include "server/hall/guests.h"
#include "server/hall/handlers.h"
#include "server/hall/messages.h"

#include <stdlib.h>
#include <string.h>

// Updates come less often when there is much to send.
enum { MIN_PAUSE_MS = 250, BYTES_PER_MS = 4000, LOBBY_EFFORT = 10 };

static void add_challenge(void *challenges, const Sheet *sheet) {
    json_array_append_new(challenges, challenge_message(sheet));
}

const char *lobby_text(Hall *hall) {
    if (hall->lobby.text)
        return hall->lobby.text;
    json_t *challenges = json_array();
    if (store_list(hall->store, STORE_CHALLENGES, 0, add_challenge, challenges))
        hall->lobby.text = message_text(json_pack("{ss sO}", "type", "lobby", "challenges", challenges));
    json_decref(challenges);
    return hall->lobby.text;
}

void lobby_follow(Guest *guest, bool follow) {
    if (follow && !guest->follows_lobby)
        LIST_INSERT_HEAD(&guest->hall->lobby.followers, guest, in_lobby);
    if (!follow && guest->follows_lobby)
        LIST_REMOVE(guest, in_lobby);
    guest->follows_lobby = follow;
}

void lobby_note_change(Hall *hall) {
    free(hall->lobby.text);
    hall->lobby.text = NULL;
    hall->lobby.changed = !LIST_EMPTY(&hall->lobby.followers);
}

void lobby_update(Hall *hall) {
    int64_t now = hall_steady_time(hall);
    const char *text = hall->lobby.changed && now >= hall->lobby.quiet_until ? lobby_text(hall) : NULL;
    if (!text)
        return;
    int64_t followers = 0;
    for (Guest *guest = LIST_FIRST(&hall->lobby.followers); guest;
         guest = LIST_NEXT(guest, in_lobby), followers++)
        guest_send(guest, text, false);
    hall->lobby.changed = false;
    hall->lobby.quiet_until = now + MIN_PAUSE_MS + followers * (int64_t)strlen(text) / BYTES_PER_MS;
}

bool handle_lobby(const Request *request) {
    bool follow = true;
    if (!field_flag(request, "follow", &follow) || !request_afford(request, LOBBY_EFFORT))
        return false;
    const char *text = lobby_text(request->hall);
    if (!text)
        return request_fail(request);
    lobby_follow(request->guest, follow);
    request_reply_text(request, text);
    return true;
}
