// Every call, and who may make it.
#ifndef ORRERY_SERVER_PROTOCOL_CALLS_ROUTES_H
#define ORRERY_SERVER_PROTOCOL_CALLS_ROUTES_H

#include "call.h"

// By a request's type, by its path after /api/v1/, and by Topic. In a path, ID stands for one step's name.
extern const Route socket_routes[], post_routes[], get_routes[], topic_routes[];

// accounts.c
CallHandler begin_sign_up, call_sign_up, begin_sign_in, call_sign_in, begin_recover, call_recover,
    call_sign_out, begin_password, call_password, begin_check, call_recovery_code, call_delete_account,
    call_claim, call_bot_token, call_bot_delete;

// own.c
CallHandler get_mine, call_history, call_account, get_export;

// players.c
CallHandler get_member, get_member_pgn, get_leaderboard, get_games;

// seeks.c
CallHandler get_activity, call_seek, call_unseek, call_take_seek, call_challenge, call_decline;

// events.c
CallHandler call_event_create, call_event_edit, call_event_act, call_event_remove, call_event_settle,
    call_event_enter, call_event_leave, call_event_play;

// event_documents.c
CallHandler get_event, get_event_pgn, get_event_csv, get_events;

// chat.c
CallHandler get_chat, call_say, call_block, call_unblock, call_report;

// push.c
CallHandler call_push_key, call_push_subscribe, call_push_unsubscribe;

#endif
