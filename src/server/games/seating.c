// How games begin: create, join and a rematch.
#include "decision.h"

#include <sodium.h>
#include <string.h>

enum { CREATE_EFFORT = 20 };

static bool may_open_game(Decision *decision) {
    return quota_allows_game(decision->quota, decision->settings, decision->command->actor,
                             &decision->error) &&
           decision_afford(decision, CREATE_EFFORT);
}

static GameRow new_row(const Decision *decision, const char *id, const Terms *terms) {
    GameRow row = {
        .created = decision->unix_ms, .terms = *terms, .client_hash = decision->command->actor->client_hash};
    SET_TEXT(row.id, id);
    return row;
}

static bool set_up(Decision *decision, GameRow *row) {
    if (!row_set_up(row, decision->rulesets, decision->time, decision->report))
        return decision_reject_as_reported(decision, ERROR_INVALID);
    return row_is_playable(row, &decision->error);
}

static void take_seat(Player *player, const GameCommand *command) {
    const Person *person = &command->actor->person;
    player->secret_hash = token_hash(command->secret);
    player->kind = person->kind;
    SET_TEXT(player->holder, person->id);
    SET_TEXT(player->name, person->kind == PERSON_GUEST ? command->name : person->name);
}

bool decide_create(Decision *decision) {
    const GameCommand *command = decision->command;
    GameRow *next = &decision->next;
    if (decision->row->revision)
        return decision->seat == decision->row->creator ||
               reject(&decision->error, ERROR_INVALID, "that secret cannot be used: ask for another");
    *next = new_row(decision, decision->row->id, command->terms);
    if (!terms_allow(command->terms, &command->actor->person, &decision->error) || !may_open_game(decision) ||
        !set_up(decision, next))
        return false;
    next->listed = command->listed;
    next->asked_colour = command->colour;
    next->creator =
        command->colour == ORRERY_NOBODY ? (orrery_colour)randombytes_uniform(2) : command->colour;
    next->invitation_hash = token_hash(token_invitation(command->secret).text);
    take_seat(&next->players[next->creator], command);
    return decision_change(decision);
}

static bool may_take_empty_seat(const GameRow *row, const GameCommand *command, Error *error) {
    const Person *person = &command->actor->person;
    const char *kept_for = row->players[!row->creator].holder;
    if (*kept_for || !*row->invitation_hash.text)
        return (*kept_for && strcmp(kept_for, person->id) == 0) ||
               reject_for(error, ERROR_FORBIDDEN, "challenge-for-another",
                          "this challenge is for someone else");
    Token invitation = row_invitation_for_holder(row);
    bool is_invited =
        token_matches(&row->invitation_hash, command->invitation) ||
        (*invitation.text && token_matches((Token[]){token_hash(invitation.text)}, command->invitation));
    if (!row->listed && !is_invited)
        return reject(error, ERROR_FORBIDDEN, "this game can be joined only with its invitation");
    return terms_allow(&row->terms, person, error);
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
    if (!may_take_empty_seat(next, decision->command, error) || !decision_needs_replica(decision))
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
        rematch->players[colour].offers = rematch->players[colour].rating_change = 0;
    }
    SET_TEXT(old->next, rematch->id);
    old->rematch = ORRERY_NOBODY;
    return set_up(decision, rematch) && decision_change(decision);
}
