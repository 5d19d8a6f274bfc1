#include "watchers.h"

#include "messages.h"
#include "request.h"

#include <stdlib.h>

enum { WATCHERS_PER_EFFORT = 50, PLIES_PER_EFFORT = 100 };

typedef struct Watch {
    Session *session;
    LiveGame *game;
    orrery_colour colour;
    LIST_ENTRY(Watch) in_audience, in_session;
} Watch;

typedef struct {
    int count;
    LIST_HEAD(, Watch) watches;
} Audience;

static int count_watchers(const LiveGame *game) {
    const Audience *audience = game_audience(game);
    return audience ? audience->count : 0;
}

// Clears the text.
static void tell_all_but(const Session *except, const LiveGame *game, Buffer text, bool droppable) {
    const Audience *audience = game_audience(game);
    for (Watch *watch = audience ? LIST_FIRST(&audience->watches) : NULL; watch;
         watch = LIST_NEXT(watch, in_audience))
        if (watch->session != except)
            session_send(watch->session, &text, droppable);
    buffer_clear(&text);
}

void watchers_tell_game(LiveGame *game, int from) {
    if (game_audience(game))
        tell_all_but(NULL, game, game_message(game, from), false);
}

void watchers_tell_view(LiveGame *game, orrery_colour colour, const double attitude[4]) {
    tell_all_but(NULL, game, view_message(game, colour, attitude), true);
}

void session_note_lag(Session *session, int round_trip_ms) {
    int allowance = session->protocol->settings.games.lag_allowance_ms;
    session->actor.lag_ms = round_trip_ms < 0 ? 0 : round_trip_ms < allowance ? round_trip_ms : allowance;
    for (Watch *watch = LIST_FIRST(&session->watches); watch; watch = LIST_NEXT(watch, in_session))
        if (watch->colour != ORRERY_NOBODY)
            game_note_lag(watch->game, watch->colour, session->actor.lag_ms);
}

// Tells the others if a player has thereby come or gone.
static void set_colour(Watch *watch, orrery_colour colour) {
    LiveGame *game = watch->game;
    bool changed = colour != ORRERY_NOBODY && game_count_connection(game, colour, 1);
    changed |= watch->colour != ORRERY_NOBODY && game_count_connection(game, watch->colour, -1);
    watch->colour = colour;
    if (changed && count_watchers(game) > 1)
        tell_all_but(watch->session, game, game_message(game, game_row(game)->ply), false);
}

static Watch *find_watch(const Session *session, const LiveGame *game) {
    Watch *watch = LIST_FIRST(&session->watches);
    while (watch && watch->game != game)
        watch = LIST_NEXT(watch, in_session);
    return watch;
}

static Watch *begin_watch(Session *session, LiveGame *game, Error *error) {
    int most = session->protocol->settings.watches_per_connection;
    if (session->watch_count >= most) {
        reject(error, ERROR_LIMIT, "a connection may watch %d games at once", most);
        return NULL;
    }
    Watch *watch = malloc(sizeof *watch);
    Audience *audience = game_audience(game) || !watch ? game_audience(game) : calloc(1, sizeof *audience);
    if (!watch || !audience) {
        free(watch);
        reject_for_storage(error);
        return NULL;
    }
    *watch = (Watch){.session = session, .game = game, .colour = ORRERY_NOBODY};
    LIST_INSERT_HEAD(&session->watches, watch, in_session);
    LIST_INSERT_HEAD(&audience->watches, watch, in_audience);
    session->watch_count++;
    audience->count++;
    game_set_audience(game, audience);
    return watch;
}

static void end_watch(Watch *watch) {
    Audience *audience = game_audience(watch->game);
    set_colour(watch, ORRERY_NOBODY);
    LIST_REMOVE(watch, in_session);
    LIST_REMOVE(watch, in_audience);
    watch->session->watch_count--;
    if (--audience->count == 0) {
        game_set_audience(watch->game, NULL);
        free(audience);
    }
    free(watch);
}

void watchers_unseat_session(Session *session) {
    for (Watch *watch = LIST_FIRST(&session->watches); watch; watch = LIST_NEXT(watch, in_session))
        if (watch->colour != ORRERY_NOBODY &&
            game_row(watch->game)->players[watch->colour].kind != PERSON_GUEST)
            set_colour(watch, ORRERY_NOBODY);
}

void watchers_remove_session(Session *session) {
    for (Watch *watch = LIST_FIRST(&session->watches), *next; watch; watch = next) {
        next = LIST_NEXT(watch, in_session);
        end_watch(watch);
    }
}

static Token invitation_for(const GameCommand *command, const GameRow *row, orrery_colour seat) {
    if (seat == ORRERY_NOBODY || row->status != GAME_WAITING)
        return (Token){""};
    bool has_secret = command->secret && row_seat_of(row, command->secret) == seat;
    return has_secret ? token_invitation(command->secret) : row_invitation_for_holder(row);
}

static void answer_watch(const ReplyTo *to, const GameCommand *command, LiveGame *game) {
    Session *session = to->session;
    const GameRow *row = game_row(game);
    if (!session->connection)
        return;
    orrery_colour seat = command_seat(command, row);
    int effort = 1 + row->ply / PLIES_PER_EFFORT +
                 (seat != ORRERY_NOBODY ? count_watchers(game) / WATCHERS_PER_EFFORT : 0);
    Watch *watch = find_watch(session, game);
    Error error;
    if ((command->secret && !command_needs_seat(seat, &error)) || !session_afford(session, effort, &error) ||
        (!watch && !(watch = begin_watch(session, game, &error)))) {
        reply_error(to, &error);
        return;
    }
    set_colour(watch, seat);
    Token invitation = invitation_for(command, row, seat);
    reply_with(to, json_pack("{ss ss ss? ss*}", "type", "watching", "game", row->id, "colour",
                             colour_word(seat), "invitation", *invitation.text ? invitation.text : NULL));
    Buffer text = game_message(game, 0);
    session_send(session, &text, false);
    buffer_clear(&text);
}

static void answer_unwatch(const ReplyTo *to, const GameCommand *command, LiveGame *game) {
    (void)command;
    Watch *watch = find_watch(to->session, game);
    if (watch)
        end_watch(watch);
    reply_ok(to);
}

static void look_and(Answer *answer, const ReplyTo *to, const json_t *body) {
    Request request = {.command.kind = COMMAND_LOOK, .answer = answer};
    Error error = {0};
    if (request_read_seat(&request, body, &error))
        field_flag(body, "own", &request.command.by_person, &error);
    request_submit(to, &request, &error);
}

void handle_watch(const ReplyTo *to, const json_t *body) {
    look_and(answer_watch, to, body);
}

void handle_unwatch(const ReplyTo *to, const json_t *body) {
    look_and(answer_unwatch, to, body);
}

static bool read_unit_quaternion(const json_t *array, double out[4]) {
    double square = 0;
    for (size_t i = 0; i < 4; i++) {
        if (!json_is_number(json_array_get(array, i)))
            return false;
        out[i] = json_number_value(json_array_get(array, i));
        square += out[i] * out[i];
    }
    return json_array_size(array) == 4 && square > 0.95 && square < 1.05;
}

static void share_view(const ReplyTo *to, const GameCommand *command, LiveGame *game) {
    const GameRow *row = game_row(game);
    if (row->status != GAME_PLAYING || command_seat(command, row) != row->turn ||
        !session_afford(to->session, count_watchers(game) / WATCHERS_PER_EFFORT, NULL))
        return;
    tell_all_but(to->session, game, view_message(game, row->turn, command->attitude), true);
    game_share_view(game, command->attitude);
}

// There is no reply, even to a mistake. A view is soon out of date, so it waits only for a game that is not
// in memory, whose watchers may all be on other nodes.
void handle_view(const ReplyTo *to, const json_t *body) {
    Request request = {.command.kind = COMMAND_LOOK, .answer = share_view, .is_silent = true};
    Error error = {0};
    if (!request_read_seat(&request, body, &error) || !request_needs_player(&request, to->session, &error) ||
        !read_unit_quaternion(json_object_get(body, "attitude"), request.command.attitude))
        return;
    request.command.actor = &to->session->actor;
    LiveGame *game = games_find(to->session->protocol->games, request.game);
    if (game)
        share_view(to, &request.command, game);
    else
        request_submit(to, &request, &error);
}
