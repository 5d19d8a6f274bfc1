// What is sent to a person's browsers, or to the host's webhook. Each goes into the outbox, and so leaves
// only if its transaction is committed.
#ifndef ORRERY_SERVER_ALERTS_ALERTS_H
#define ORRERY_SERVER_ALERTS_ALERTS_H

#include "server/store/tables/events.h"
#include "server/store/tables/seeks.h"

typedef enum { ALERT_YOUR_MOVE, ALERT_CHALLENGE, ALERT_GAME_BEGUN, ALERT_ROUND_BEGUN } GameAlert;

void alert_player(Transaction *transaction, GameAlert kind, const GameRow *game, orrery_colour colour);
void alert_of_event_start(Transaction *transaction, const Event *event, const char *person);

// These do nothing unless there is a webhook.
void webhook_of_challenge(Transaction *transaction, const GameRow *game);
void webhook_of_seek(Transaction *transaction, const Seek *seek);
void webhook_of_result(Transaction *transaction, const GameRow *game);
void webhook_of_winner(Transaction *transaction, const Event *event, const Entrant *winner, int tied);

#endif
