#include "identity.h"

#include "cookie.h"
#include "feeds.h"
#include "fields.h"
#include "messages.h"
#include "server/players/accounts.h"
#include "watchers.h"

#include <stdlib.h>
#include <string.h>

enum { CHECK_EFFORT = 10 };

typedef struct {
    Task task; // first, so that it leads back here
    ReplyTo to;
    bool is_asked; // by `authorise`
    Actor actor;
} Check;

static json_t *me_message(const Session *session) {
    const Person *person = &session->actor.person;
    const SiteSettings *settings = &session->protocol->settings.site;
    return json_pack("{ss ss? ss? sb sb sb}", "type", "me", "name", or_null(person->name), "account",
                     account_word(person->kind), "registration", !settings->closes_registration, "chat",
                     !settings->disables_chat, "push", settings->push_services && *settings->push_services);
}

static void set_listed(Session *session, bool is_listed) {
    if (is_listed && !session->is_identified)
        LIST_INSERT_HEAD(&session->protocol->identified, session, among_identified);
    if (!is_listed && session->is_identified)
        LIST_REMOVE(session, among_identified);
    session->is_identified = is_listed;
}

// Without a sign-in, it is the guest. True if that makes a difference.
static bool become(Session *session, Person person, const Token *sign_in) {
    Actor *actor = &session->actor;
    if (!*sign_in->text) {
        person = (Person){0};
        SET_TEXT(person.id, session->guest);
    }
    bool is_another = strcmp(person.id, actor->person.id) != 0,
         is_renamed = strcmp(person.name, actor->person.name) != 0;
    if (is_another) {
        watchers_unseat_session(session);
        feeds_end_personal(session);
    }
    actor->person = person;
    actor->sign_in = *sign_in;
    set_listed(session, session->connection && *person.id);
    return is_another || is_renamed;
}

static void release_waiting(Session *session, const Error *error) {
    json_t *waiting = session->check.waiting;
    size_t bytes = session->check.waiting_bytes;
    session->check.waiting = NULL;
    session->check.waiting_bytes = 0;
    session->protocol->pending_bytes -= bytes;
    for (size_t i = 0; session->connection && i < json_array_size(waiting); i++) {
        json_t *body = json_incref(json_array_get(waiting, i));
        // One of them may itself have begun a check.
        if (error || !identity_keeps_request(session, body, bytes / json_array_size(waiting)))
            session_dispatch(session, body, error);
    }
    json_decref(waiting);
}

static bool look_up(Task *task, Transaction *transaction) {
    actor_check_sign_in(transaction, &((Check *)task)->actor);
    return true;
}

static void start_check(const ReplyTo *to, const Token *sign_in, bool is_asked);

static void on_checked(Task *task, TaskOutcome outcome) {
    Check *check = (Check *)task;
    Session *session = check->to.session;
    bool is_known = outcome == TASK_DONE, is_good = is_known && *check->actor.sign_in.text;
    session->check.is_running = false;
    bool has_changed =
        (check->is_asked ? is_good : is_known) && become(session, check->actor.person, &check->actor.sign_in);
    if (check->is_asked && !is_good)
        reply_error(&check->to, is_known ? &(Error){.code = ERROR_SIGNED_OUT,
                                                    .message = "that token is wrong, or has been replaced"}
                                         : &storage_error);
    else if (check->is_asked || has_changed)
        reply_with(&check->to, me_message(session));
    // After a failure, the next request tries again.
    session->check.is_due = *session->actor.sign_in.text && (session->check.is_due || !is_known);
    if (is_known && session->check.is_due && session->connection)
        start_check(&(ReplyTo){.session = session}, &session->actor.sign_in, false);
    else
        release_waiting(session, is_known ? NULL : &storage_error);
    session_release(session, 0);
    free(check);
}

static void start_check(const ReplyTo *to, const Token *sign_in, bool is_asked) {
    Session *session = to->session;
    Check *check = malloc(sizeof *check);
    if (!check) {
        release_waiting(session, &storage_error);
        return;
    }
    *check = (Check){.task = {.work = look_up, .done = on_checked},
                     .to = *to,
                     .is_asked = is_asked,
                     .actor.sign_in = *sign_in};
    session->holds++;
    session->check.is_due = false;
    session->check.is_running = true;
    // It is listed already, so that it hears of a sign-in that ends meanwhile.
    set_listed(session, true);
    site_run(session->protocol->site, &check->task, LANE_READ);
}

static void check_soon(Session *session) {
    session->check.is_due = true;
    if (!session->check.is_running)
        start_check(&(ReplyTo){.session = session}, &session->actor.sign_in, false);
}

void session_take_cookies(Session *session, const char *cookies) {
    session->actor.sign_in = cookie_sign_in(cookies);
    if (*session->actor.sign_in.text)
        check_soon(session);
}

void identity_doubt(Protocol *protocol, const char *member) {
    for (Session *session = LIST_FIRST(&protocol->identified); session;
         session = LIST_NEXT(session, among_identified))
        if (session->check.is_running ||
            (*session->actor.sign_in.text && (!member || strcmp(session->actor.person.id, member) == 0)))
            check_soon(session);
}

bool identity_keeps_request(Session *session, json_t *body, size_t size) {
    const char *type = json_string_value(json_object_get(body, "type"));
    if ((!session->check.is_due && !session->check.is_running) || !type || strcmp(type, "ping") == 0)
        return false;
    Error error = {.code = ERROR_LIMIT, .message = TOO_MANY_WAITING};
    if (json_array_size(session->check.waiting) >= MAX_QUEUED_PER_SESSION ||
        !session_hold(session, size, &error)) {
        session_dispatch(session, body, &error);
        return true;
    }
    // The check holds the session.
    session->holds--;
    session->check.waiting_bytes += size;
    session->check.waiting = session->check.waiting ? session->check.waiting : json_array();
    json_array_append_new(session->check.waiting, body);
    if (!session->check.is_running)
        check_soon(session);
    return true;
}

void handle_identify(const ReplyTo *to, const json_t *body) {
    Session *session = to->session;
    const char *secret = NULL;
    Error error;
    if (!field_text(body, "secret", OPTIONAL, &secret, &error) ||
        (secret && !secret_is_well_formed(secret, &error))) {
        reply_error(to, &error);
        return;
    }
    if (secret)
        SET_TEXT(session->guest, token_guest_id(secret).text);
    become(session, session->actor.person, (Token[]){session->actor.sign_in});
    reply_with(to, me_message(session));
}

void handle_authorise(const ReplyTo *to, const json_t *body) {
    const char *token = NULL;
    Error error;
    if (field_text(body, "token", REQUIRED, &token, &error) &&
        session_afford(to->session, CHECK_EFFORT, &error))
        start_check(to, (Token[]){token_hash(token)}, true);
    else
        reply_error(to, &error);
}

// A site may have many more sessions than the list has room for.
void identity_list_visitors(const Protocol *protocol, Visitors *out) {
    int count = 0;
    for (const Session *session = LIST_FIRST(&protocol->identified); session && count++ < 2 * MOST_VISITORS;
         session = LIST_NEXT(session, among_identified))
        if (*session->actor.person.id)
            visitors_add(out, &session->actor.person);
}

void identity_remove_session(Session *session) {
    set_listed(session, false);
}
