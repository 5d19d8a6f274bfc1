#include "call.h"

#include "server/protocol/messages.h"
#include "server/protocol/terms.h"

#include <stdlib.h>
#include <string.h>

static const Error busy_error = {
    .code = ERROR_LIMIT, .message = "the server is busy: try again in a moment", .reason = "busy"};

static bool check_access(const Actor *actor, Access access, Error *error) {
    if (access >= FOR_ACCOUNTS && actor->person.kind == PERSON_GUEST)
        return reject_for(error, ERROR_SIGNED_OUT, "members-only", "that is for members: sign in");
    if (access == FOR_MEMBERS && actor->person.kind == PERSON_BOT)
        return reject(error, ERROR_FORBIDDEN, "a bot may not do that");
    return access == FOR_ANYONE || *actor->person.id ||
           reject(error, ERROR_SIGNED_OUT, "sign in, or send `identify` as a guest");
}

static bool work(Task *task, Transaction *transaction) {
    Call *call = (Call *)task;
    const Route *route = call->route;
    if (*call->actor.sign_in.text)
        actor_check_sign_in(transaction, &call->actor);
    if (!check_access(&call->actor, route->access, &call->error))
        return false;
    if (route->begin && !call->has_begun)
        return route->begin(call, transaction);
    if (!route->handle(call, transaction))
        return false;
    if (call->content_type)
        return buffer_add(&call->text, "", 0) || reject_for_storage(&call->error);
    call->text = message_text(call->reply ? call->reply : json_pack("{ss}", "type", "ok"));
    call->reply = NULL;
    return call->text.size > 0 || reject_for_storage(&call->error);
}

static void finish(Call *call) {
    call->done(call);
    json_decref(call->body);
    json_decref(call->reply);
    buffer_clear(&call->text);
    free(call->visitors);
    free(call);
}

static void on_hashed(Hashing *hashing) {
    Call *call = (Call *)((char *)hashing - offsetof(Call, hashing));
    if (call->error.code)
        finish(call);
    else
        site_run(call->task.site, &call->task, LANE_WRITE);
}

static void on_task_done(Task *task, TaskOutcome outcome) {
    Call *call = (Call *)task;
    bool is_first_step = call->route->begin && !call->has_begun;
    call->has_begun = true;
    if (outcome == TASK_DONE)
        call->error.code = ERROR_NONE;
    else if (outcome == TASK_UNCONFIRMED && !is_first_step)
        reject(&call->error, ERROR_UNCONFIRMED, "the server does not know whether that was saved");
    else if (outcome != TASK_UNDONE || !call->error.code)
        call->error = storage_error;
    if (outcome == TASK_DONE && is_first_step) {
        call->hashing =
            (Hashing){.work = &call->credentials.passwords, .error = &call->error, .done = on_hashed};
        if (site_hash(task->site, &call->hashing))
            return;
        call->error = busy_error;
    }
    finish(call);
}

bool call_start(Site *site, const Route *route, json_t *body, const Actor *actor, void (*done)(Call *call),
                void *context, Error *error) {
    // Who has a sign-in is known only to the transaction.
    if (!*actor->sign_in.text && !check_access(actor, route->access, error)) {
        json_decref(body);
        return false;
    }
    bool is_busy = site_is_busy(site, route->lane);
    Call *call = is_busy || !body || (route->lane == LANE_WRITE && site_is_failing(site))
                     ? NULL
                     : malloc(sizeof *call);
    Visitors *visitors = call && route->needs_visitors ? malloc(sizeof *visitors) : NULL;
    if (!call || (route->needs_visitors && !visitors)) {
        *error = is_busy ? busy_error : storage_error;
        json_decref(body);
        free(call);
        return false;
    }
    if (visitors)
        site_list_visitors(site, visitors);
    *call = (Call){.task = {.work = work, .done = on_task_done},
                   .route = route,
                   .done = done,
                   .context = context,
                   .body = body,
                   .actor = *actor,
                   .visitors = visitors};
    site_run(site, &call->task, route->lane);
    return true;
}

bool call_reply(Call *call, json_t *reply) {
    call->reply = reply;
    return reply || reject_for_storage(&call->error);
}

bool call_read_guest_name(Call *call) {
    return call->actor.person.kind != PERSON_GUEST ||
           name_read(call->body, call->actor.person.name, &call->error);
}

const Route *route_named(const Route *routes, const char *name) {
    while (routes->name && strcmp(routes->name, name) != 0)
        routes++;
    return routes->name ? routes : NULL;
}
