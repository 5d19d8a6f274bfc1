#include "audit.h"

enum { UNTIMED_PLIES = 2 };

void outage_begin(Outages *outages, int64_t moment_ms) {
    outages->earlier_ms += outages->until_ms - outages->from_ms;
    outages->from_ms = moment_ms;
    outages->until_ms = INT64_MAX;
}

static int64_t uptime_at(const Outages *outages, int64_t moment_ms) {
    int64_t end_ms = moment_ms < outages->until_ms ? moment_ms : outages->until_ms;
    return moment_ms - outages->earlier_ms - (end_ms > outages->from_ms ? end_ms - outages->from_ms : 0);
}

void audit_watch(PlayerView *view, const MoveLog *log) {
    view->current = false;
    view->confirmed_at_watch = log->confirmed;
}

static Fault audit_moves(const PlayerView *view, const MoveLog *log, const GameMessage *message) {
    int64_t plies = message->plies;
    if (plies < view->confirmed_at_watch || plies < view->plies || (view->over && !message->over))
        return FAULT_LOST;
    if (message->from < 0 || message->from > (view->current ? view->plies : 0))
        return FAULT_OTHER;
    if (plies > log->sent)
        return FAULT_DOUBLED;
    const char *cursor = message->moves;
    for (int64_t ply = message->from; ply < plies; ply++)
        if (!skip_quoted(&cursor, log->moves[ply]))
            return *cursor == '"' ? FAULT_DOUBLED : FAULT_OTHER;
    if (*cursor != ']')
        return FAULT_OTHER;
    return log->refused && plies == log->sent ? FAULT_REFUSED : NO_FAULT;
}

static int64_t increments_ms(int plies) {
    return plies > UNTIMED_PLIES ? (plies - UNTIMED_PLIES) * INCREMENT_MS : 0;
}

// Only one clock runs at a time, so together they fall no faster than the server's own time passes.
// This is by how much less they fell.
static int64_t uncharged_ms(const PlayerView *before, const PlayerView *after) {
    int64_t earned_ms = increments_ms(after->plies) - increments_ms(before->plies);
    int64_t charged_ms = before->clocks_ms + earned_ms - after->clocks_ms;
    return before->uptime_ms == 0 ? 0 : after->uptime_ms - before->uptime_ms - charged_ms;
}

Fault audit_game(PlayerView *view, MoveLog *log, const GameMessage *message, const Outages *outages) {
    Fault fault = audit_moves(view, log, message);
    if (fault)
        return fault;
    PlayerView next = {
        .plies = (int)message->plies,
        .over = message->over,
        .current = true,
        .clocks_ms = message->clocks_ms,
        .uptime_ms = uptime_at(outages, message->now),
    };
    if (next.clocks_ms <= 0 || next.uptime_ms <= 0)
        return FAULT_OTHER;
    int64_t spared_ms = uncharged_ms(view, &next);
    if (spared_ms + view->handover_ms + outages->slack_ms < 0)
        return FAULT_CLOCK;
    next.handover_ms = next.plies == view->plies ? view->handover_ms : spared_ms > 0 ? spared_ms : 0;
    *view = next;
    if (log->confirmed < next.plies)
        log->confirmed = next.plies;
    return NO_FAULT;
}
