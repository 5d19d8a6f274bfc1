#include "lobby.h"

#include "fields.h"
#include "messages.h"

#include <stdlib.h>

// Updates come less often when there is much to send.
enum { MIN_PAUSE_MS = 250, BYTES_PER_MS = 4000, CHECK_MS = 50, LOBBY_EFFORT = 10 };

typedef struct {
    LobbyReceiver *receive;
    void *context;
} Reader;

struct Lobby {
    Protocol *protocol;
    ChallengesRead read;
    bool is_reading, read_is_update;
    Buffer readers, next_readers; // arrays of Reader

    LIST_HEAD(, Session) followers;
    uv_timer_t update;   // runs while the followers have a change to hear of
    int64_t quiet_until; // steady time
};

static void start_read(Lobby *lobby, bool is_update) {
    lobby->is_reading = true;
    lobby->read_is_update = is_update;
    lobby->readers = lobby->next_readers;
    lobby->next_readers = (Buffer){0};
    games_read_challenges(lobby->protocol->games, &lobby->read);
}

static bool update_is_due(const Lobby *lobby) {
    return uv_is_active((const uv_handle_t *)&lobby->update) &&
           games_steady_ms(lobby->protocol->games) >= lobby->quiet_until;
}

static void read_if_wanted(Lobby *lobby) {
    bool is_update = update_is_due(lobby);
    if (lobby->is_reading || (!is_update && lobby->next_readers.size == 0))
        return;
    if (is_update)
        uv_timer_stop(&lobby->update);
    start_read(lobby, is_update);
}

static void on_check(uv_timer_t *timer) {
    read_if_wanted(timer->data);
}

// Someone who is being answered may be about to follow.
void lobby_note_change(Lobby *lobby) {
    if ((!LIST_EMPTY(&lobby->followers) || lobby->is_reading) && !uv_is_active((uv_handle_t *)&lobby->update))
        uv_timer_start(&lobby->update, on_check, CHECK_MS, CHECK_MS);
}

static void tell_followers(Lobby *lobby, const Buffer *text) {
    int64_t count = 0;
    for (Session *session = LIST_FIRST(&lobby->followers); text && session;
         session = LIST_NEXT(session, among_followers), count++)
        session_send(session, text, false);
    lobby->quiet_until = games_steady_ms(lobby->protocol->games) + MIN_PAUSE_MS +
                         (text ? count * (int64_t)text->size / BYTES_PER_MS : 0);
    if (!text)
        lobby_note_change(lobby);
}

static void answer_readers(Buffer *readers, const Buffer *text) {
    for (size_t i = 0; i < readers->size / sizeof(Reader); i++) {
        const Reader *reader = (const Reader *)readers->bytes + i;
        reader->receive(reader->context, text);
    }
    buffer_clear(readers);
}

static void on_read(void *context, const char *failure) {
    Lobby *lobby = context;
    Buffer text = failure ? (Buffer){0} : lobby_message(lobby->read.rows, lobby->read.count);
    if (lobby->read_is_update)
        tell_followers(lobby, text.size > 0 ? &text : NULL);
    answer_readers(&lobby->readers, text.size > 0 ? &text : NULL);
    buffer_clear(&text);
    lobby->is_reading = false;
    read_if_wanted(lobby);
}

Lobby *lobby_open(uv_loop_t *loop, Protocol *protocol) {
    Lobby *lobby = calloc(1, sizeof *lobby);
    if (!lobby)
        return NULL;
    lobby->protocol = protocol;
    lobby->read.job = (Job){.done = on_read, .context = lobby};
    uv_timer_init(loop, &lobby->update);
    lobby->update.data = lobby;
    return lobby;
}

static void free_lobby(uv_handle_t *timer) {
    free(timer->data);
}

void lobby_close(Lobby *lobby) {
    answer_readers(&lobby->readers, NULL);
    answer_readers(&lobby->next_readers, NULL);
    uv_close((uv_handle_t *)&lobby->update, free_lobby);
}

void lobby_read(Lobby *lobby, LobbyReceiver *receive, void *context) {
    if (buffer_add(&lobby->next_readers, &(Reader){receive, context}, sizeof(Reader)))
        read_if_wanted(lobby);
    else
        receive(context, NULL);
}

void lobby_follow(Session *session, bool follow) {
    if (follow && !session->follows_lobby)
        LIST_INSERT_HEAD(&session->protocol->lobby->followers, session, among_followers);
    if (!follow && session->follows_lobby)
        LIST_REMOVE(session, among_followers);
    session->follows_lobby = follow;
}

typedef struct {
    ReplyTo to;
    bool follow;
} LobbyRequest;

static void answer_request(void *context, const Buffer *text) {
    LobbyRequest *request = context;
    Session *session = request->to.session;
    if (text) {
        lobby_follow(session, request->follow && session->connection);
        reply_with_text(&request->to, text);
    } else {
        reply_error(&request->to, &storage_error);
    }
    session_release(session, sizeof *request);
    free(request);
}

void handle_lobby(const ReplyTo *to, const json_t *body) {
    bool follow = true;
    Error error = storage_error;
    LobbyRequest *request = malloc(sizeof *request);
    if (!request || !field_flag(body, "follow", &follow, &error) ||
        !session_afford(to->session, LOBBY_EFFORT, &error) ||
        !session_hold(to->session, sizeof *request, &error)) {
        free(request);
        reply_error(to, &error);
        return;
    }
    *request = (LobbyRequest){*to, follow};
    lobby_read(to->session->protocol->lobby, answer_request, request);
}
