#include "routes.h"

#define WRITE(text, handler, who)                                                                            \
    { .name = (text), .handle = (handler), .access = (who), .lane = LANE_WRITE }
#define READ(text, handler, who)                                                                             \
    { .name = (text), .handle = (handler), .access = (who), .lane = LANE_READ }
#define BULK(text, handler, who)                                                                             \
    { .name = (text), .handle = (handler), .access = (who), .lane = LANE_BULK }
#define WITH_PASSWORD(text, first, handler, who)                                                             \
    { .name = (text), .begin = (first), .handle = (handler), .access = (who), .lane = LANE_WRITE }

const Route socket_routes[] = {
    READ("account", call_account, FOR_PERSONS),
    READ("history", call_history, FOR_PERSONS),
    WRITE("claim", call_claim, FOR_MEMBERS),
    WRITE("bot-token", call_bot_token, FOR_MEMBERS),
    WRITE("bot-delete", call_bot_delete, FOR_MEMBERS),

    {.name = "seek", .handle = call_seek, .access = FOR_PERSONS, .lane = LANE_WRITE, .needs_visitors = true},
    WRITE("unseek", call_unseek, FOR_PERSONS),
    WRITE("take-seek", call_take_seek, FOR_PERSONS),
    WRITE("challenge", call_challenge, FOR_PERSONS),
    WRITE("decline", call_decline, FOR_ACCOUNTS),

    WRITE("event-create", call_event_create, FOR_MEMBERS),
    WRITE("event-edit", call_event_edit, FOR_MEMBERS),
    WRITE("event-act", call_event_act, FOR_MEMBERS),
    WRITE("event-remove", call_event_remove, FOR_MEMBERS),
    WRITE("event-settle", call_event_settle, FOR_MEMBERS),
    WRITE("event-enter", call_event_enter, FOR_PERSONS),
    WRITE("event-leave", call_event_leave, FOR_PERSONS),
    WRITE("event-play", call_event_play, FOR_PERSONS),

    WRITE("say", call_say, FOR_PERSONS),
    WRITE("block", call_block, FOR_PERSONS),
    WRITE("unblock", call_unblock, FOR_PERSONS),
    WRITE("report", call_report, FOR_PERSONS),

    WRITE("push-key", call_push_key, FOR_PERSONS),
    WRITE("push-subscribe", call_push_subscribe, FOR_PERSONS),
    WRITE("push-unsubscribe", call_push_unsubscribe, FOR_PERSONS),
    {0},
};

const Route post_routes[] = {
    WITH_PASSWORD("sign-up", begin_sign_up, call_sign_up, FOR_ANYONE),
    WITH_PASSWORD("sign-in", begin_sign_in, call_sign_in, FOR_ANYONE),
    WITH_PASSWORD("recover", begin_recover, call_recover, FOR_ANYONE),
    WRITE("sign-out", call_sign_out, FOR_ANYONE),
    WITH_PASSWORD("password", begin_password, call_password, FOR_MEMBERS),
    WITH_PASSWORD("recovery-code", begin_check, call_recovery_code, FOR_MEMBERS),
    WITH_PASSWORD("delete-account", begin_check, call_delete_account, FOR_MEMBERS),
    {0},
};

const Route get_routes[] = {
    READ("games", get_games, FOR_ANYONE),
    READ("leaderboard", get_leaderboard, FOR_ANYONE),
    READ("members/ID", get_member, FOR_ANYONE),
    BULK("members/ID.pgn", get_member_pgn, FOR_ANYONE),
    READ("events", get_events, FOR_ANYONE),
    READ("events/ID", get_event, FOR_ANYONE),
    BULK("events/ID.pgn", get_event_pgn, FOR_ANYONE),
    READ("events/ID.csv", get_event_csv, FOR_ANYONE),
    BULK("export", get_export, FOR_MEMBERS),
    {0},
};

const Route topic_routes[TOPIC_COUNT + 1] = {
    [TOPIC_ACTIVITY] = {.name = "activity",
                        .handle = get_activity,
                        .lane = LANE_READ,
                        .needs_visitors = true},
    [TOPIC_PERSON] = READ("mine", get_mine, FOR_PERSONS),
    [TOPIC_EVENT] = READ("event", get_event, FOR_ANYONE),
    [TOPIC_CHAT] = READ("chat", get_chat, FOR_ANYONE),
};
