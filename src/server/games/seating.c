// How games begin: create, join and a rematch.
#include "decision.h"

#include <sodium.h>

enum { CREATE_EFFORT = 20 };

static bool may_open_game(Decision *decision) {
    return quota_allows_game(decision->quota, decision->settings, decision->command->actor,
                             &decision->error) &&
           decision_afford(decision, CREATE_EFFORT);
}

static GameRow new_row(const Decision *decision, const char *id, const Terms *terms) {
    GameRow row = {.created = decision->unix_ms,
                   .terms = *terms,
                   .client_hash = decision->command->actor->client_hash,
                   .asked_colour = ORRERY_NOBODY,
                   .takeback = ORRERY_NOBODY,
                   .rematch = ORRERY_NOBODY};
    SET_TEXT(row.id, id);
    return row;
}

// As the library spells them, so that equal terms look equal.
static void respell(Terms *terms, const orrery_position *start) {
    const orrery_rules *rules = orrery_position_rules(start);
    SET_TEXT(terms->ruleset.variant, orrery_rules_text(rules, ORRERY_RULES_NAME));
    for (int i = 0; i < OPTION_COUNT; i++)
        if (*terms->ruleset.options[i])
            SET_TEXT(terms->ruleset.options[i], orrery_rules_option(rules, option_names[i]));
    if (*terms->fen)
        orrery_position_fen(terms->fen, sizeof terms->fen, start);
}

static bool set_up(Decision *decision, GameRow *row) {
    orrery_game *game = new_game(decision->rulesets, &row->terms, decision->report);
    if (!game)
        return decision_reject_as_reported(decision, ERROR_INVALID);
    respell(&row->terms, orrery_game_position(game));
    row_take_state(row, game, decision->time);
    orrery_game_free(game);
    return row->status != GAME_OVER ||
           reject(&decision->error, ERROR_INVALID, "the game is already over in that position (%s)",
                  row->sentence);
}

static void take_seat(Player *player, const GameCommand *command) {
    player->secret_hash = token_hash(command->secret);
    SET_TEXT(player->name, command->name);
}

bool decide_create(Decision *decision) {
    const GameCommand *command = decision->command;
    GameRow *next = &decision->next;
    if (decision->row->revision)
        return decision->seat == decision->row->creator ||
               reject(&decision->error, ERROR_INVALID, "that secret cannot be used: ask for another");
    *next = new_row(decision, decision->row->id, command->terms);
    if (!may_open_game(decision) || !set_up(decision, next))
        return false;
    next->listed = command->listed;
    next->asked_colour = command->colour;
    next->creator =
        command->colour == ORRERY_NOBODY ? (orrery_colour)randombytes_uniform(2) : command->colour;
    next->invitation_hash = token_hash(token_invitation(command->secret).text);
    take_seat(&next->players[next->creator], command);
    return decision_change(decision);
}

bool decide_join(Decision *decision) {
    GameRow *next = &decision->next;
    Error *error = &decision->error;
    if (decision->seat == next->creator)
        return reject(error, ERROR_FORBIDDEN, "this is your own game: the other seat is for your opponent");
    if (decision->seat != ORRERY_NOBODY)
        return true;
    if (next->status != GAME_WAITING)
        return reject(error, ERROR_TAKEN,
                      next->status == GAME_OVER ? "the game is over" : "both seats are taken");
    if (!next->listed && !token_matches(&next->invitation_hash, decision->command->invitation))
        return reject(error, ERROR_FORBIDDEN, "this game can be joined only with its invitation");
    if (!decision_needs_replica(decision))
        return false;
    next->status = GAME_PLAYING;
    row_take_state(next, decision->replica->game, decision->time);
    take_seat(&next->players[!next->creator], decision->command);
    return decision_change(decision);
}

bool decide_rematch(Decision *decision) {
    GameRow *old = &decision->next, *rematch = &decision->rematch;
    if (!may_open_game(decision))
        return false;
    *rematch = new_row(decision, token_random(ID_LENGTH).text, &old->terms);
    rematch->status = GAME_PLAYING;
    rematch->creator = !old->creator;
    for (int colour = 0; colour < 2; colour++) {
        rematch->players[colour] = old->players[!colour];
        rematch->players[colour].offers = 0;
    }
    SET_TEXT(old->next, rematch->id);
    old->rematch = ORRERY_NOBODY;
    return set_up(decision, rematch) && decision_change(decision);
}
