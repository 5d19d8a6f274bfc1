#include "alerts.h"

#include "server/games/settings.h"
#include "server/games/wording.h"
#include "server/store/tables/outbox.h"

#include <jansson.h>
#include <string.h>

// Takes over the body.
static void post(Transaction *transaction, const char *endpoint, const char *topic, json_t *body,
                 int64_t life_ms) {
    Alert alert = {.due = transaction->now, .expires = transaction->now + life_ms};
    char name[ID_SIZE + ENDPOINT_SIZE];
    snprintf(name, sizeof name, "%s%s", topic, endpoint);
    alert.id = token_hash(name);
    SET_TEXT(alert.endpoint, endpoint);
    SET_TEXT(alert.topic, topic);
    size_t size = json_dumpb(body, alert.body, sizeof alert.body - 1, JSON_COMPACT);
    json_decref(body);
    if (size == 0 || size >= sizeof alert.body)
        return;
    outbox_save(transaction, &alert);
    transaction_notify(transaction, NOTICE_DUE, WHOLE_SITE, 0);
}

// `about` is "game" or "event", and `name` that of the opponent or the event.
static void push(Transaction *transaction, const char *person, const char *kind, const char *about,
                 const char *id, const char *name, const char *account, const char *sentence,
                 int64_t life_ms) {
    int count = 0;
    const Subscription *subscriptions = *person ? subscriptions_of(transaction, person, &count) : NULL;
    for (int i = 0; i < count; i++)
        post(transaction, subscriptions[i].endpoint, id,
             json_pack("{ss ss ss ss* ss}", "kind", kind, about, id, "name", name, "account", account,
                       "sentence", sentence),
             life_ms);
}

void alert_player(Transaction *transaction, GameAlert kind, const GameRow *game, orrery_colour colour) {
    static const struct {
        const char *kind, *before, *after;
    } texts[] = {[ALERT_YOUR_MOVE] = {"your-move", "It is your move against ", "."},
                 [ALERT_CHALLENGE] = {"challenge", "", " challenges you to a game."},
                 [ALERT_GAME_BEGUN] = {"game-begun", "Your game against ", " has begun."},
                 [ALERT_ROUND_BEGUN] = {"round-begun", "The round has begun. You play ", "."}};
    const Player *opponent = &game->players[!colour];
    Words name =
        *opponent->name ? words("%s%s", opponent->name, person_label(opponent->kind)) : words("a guest");
    push(transaction, game->players[colour].holder, texts[kind].kind, "game", game->id, opponent->name,
         account_word(opponent->kind), words("%s%s%s", texts[kind].before, name.text, texts[kind].after).text,
         row_is_slow(game) ? DAY_MS : 10 * MINUTE_MS);
}

void alert_of_event_start(Transaction *transaction, const Event *event, const char *person) {
    push(transaction, person, "event-begun", "event", event->id, event->name, NULL,
         words("%s has begun.", event->name).text, event->format == FORMAT_LEAGUE ? DAY_MS : 10 * MINUTE_MS);
}

// Discord reads no formatting, link or mention within backticks.
static Words quoted(const char *text) {
    Words out = words("`%s`", text);
    for (char *at = out.text + 1; at[1]; at++)
        if (*at == '`')
            *at = '\'';
    return out;
}

static Words named(const char *name, PersonKind kind) {
    return *name ? words("%s%s", quoted(name).text, person_label(kind)) : words("A guest");
}

// `address` is the page's, after the #.
static void tell_webhook(Transaction *transaction, Words sentence, Words address) {
    enum { SUPPRESS_EMBEDS = 4 };
    const char *site = transaction->settings->public_url;
    const char *slash = site && site[strlen(site) - 1] != '/' ? "/" : "";
    json_t *content = site ? json_sprintf("%s %s%s#/%s", sentence.text, site, slash, address.text)
                           : json_string(sentence.text);
    post(transaction, "", token_random(ID_LENGTH).text,
         json_pack("{so s{s[]} si}", "content", content, "allowed_mentions", "parse", "flags",
                   SUPPRESS_EMBEDS),
         HOUR_MS);
}

void webhook_of_challenge(Transaction *transaction, const GameRow *game) {
    const Player *creator = &game->players[game->creator];
    if (transaction->settings->webhook)
        tell_webhook(transaction,
                     words("%s is waiting for an opponent: %s.", named(creator->name, creator->kind).text,
                           terms_words(transaction->rulesets, &game->terms).text),
                     words("online/%s", game->id));
}

void webhook_of_seek(Transaction *transaction, const Seek *seek) {
    if (transaction->settings->webhook)
        tell_webhook(transaction,
                     words("%s is looking for a %s game.", named(seek->name, seek->kind).text,
                           seek->rated ? "rated" : "casual"),
                     words("online"));
}

void webhook_of_result(Transaction *transaction, const GameRow *game) {
    const Player *white = &game->players[ORRERY_WHITE], *black = &game->players[ORRERY_BLACK];
    if (transaction->settings->webhook)
        tell_webhook(transaction,
                     words("%s %s %s: %s.", named(white->name, white->kind).text, game->result,
                           named(black->name, black->kind).text,
                           terms_words(transaction->rulesets, &game->terms).text),
                     words("online/%s", game->id));
}

void webhook_of_winner(Transaction *transaction, const Event *event, const Entrant *winner, int tied) {
    if (transaction->settings->webhook)
        tell_webhook(transaction,
                     words("%s %s %s.", named(winner->name, winner->kind).text,
                           tied > 0 ? "shares first place in" : "has won", quoted(event->name).text),
                     words("event/%s", event->id));
}
