#include "seeks.h"

#include "limits.h"
#include "names.h"
#include "server/alerts/alerts.h"
#include "server/games/settings.h"
#include "server/games/stored_games.h"
#include "server/store/tables/chat.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEEKS_AN_HOUR = 60,
    SEEKS_AN_HOUR_OF_ADDRESS = 600,
    CHALLENGES_AN_HOUR = 30,
    CHALLENGES_AN_HOUR_OF_ADDRESS = 300
};

// A seeker may be doing something else, but must not keep an opponent waiting long.
#define FIRST_MOVE_MS (2 * MINUTE_MS)

// Other nodes take a moment to hear that someone has come.
enum { NEWS_MS = 5000 };

SeekChoices seek_choices(const Seek *seek) {
    SeekChoices choices = {0};
    for (const char *word = seek->variants; strchr(word, ' ') && choices.variant_count < MOST_SEEK_CHOICES;
         word = strchr(word, ' ') + 1)
        snprintf(choices.variants[choices.variant_count++].ruleset.variant, WORD_SIZE, "%.*s",
                 (int)strcspn(word, " "), word);
    for (char *word = (char *)seek->clocks; strchr(word, ' ') && choices.clock_count < MOST_SEEK_CHOICES;) {
        Terms *clock = &choices.clocks[choices.clock_count++];
        clock->initial_ms = strtoll(word, &word, 10);
        clock->increment_ms = strtoll(word, &word, 10);
        clock->days = (int)strtol(word, &word, 10);
        word += *word == ' ';
    }
    return choices;
}

bool seeker_is_here(const Transaction *transaction, const Seek *seek, const Crowd *crowd) {
    return transaction->now - seek->created < NEWS_MS || crowd_has(crowd, seek->person);
}

static bool has_variant(const SeekChoices *choices, const Terms *terms) {
    for (int i = 0; i < choices->variant_count; i++)
        if (strcmp(choices->variants[i].ruleset.variant, terms->ruleset.variant) == 0)
            return true;
    return false;
}

static bool has_clock(const SeekChoices *choices, const Terms *terms) {
    for (const Terms *clock = choices->clocks; clock < choices->clocks + choices->clock_count; clock++)
        if (clock->initial_ms == terms->initial_ms && clock->increment_ms == terms->increment_ms &&
            clock->days == terms->days)
            return true;
    return false;
}

static bool start_game(Transaction *transaction, const Actor *actor, const Seek *seek, Terms terms,
                       GameRow *game, Error *error) {
    Person seeker = {.kind = seek->kind};
    SET_TEXT(seeker.id, seek->person);
    SET_TEXT(seeker.name, seek->name);
    terms.rated = seek->rated;
    terms.shown = true;
    terms.first_move_ms = terms.initial_ms ? FIRST_MOVE_MS : 0;
    if (!terms_allow(&terms, &actor->person, error) ||
        !stored_game_prepare(transaction, game, &terms, GAME_PLAYING, error))
        return false;
    game->creator = (orrery_colour)randombytes_uniform(2);
    game->players[game->creator] = player_for(&seeker, true);
    game->players[!game->creator] = player_for(&actor->person, true);
    seek_delete(transaction, seek->person);
    stored_game_start(transaction, game, !game->creator);
    return true;
}

// The first of the other's choices that suits both. A clock of minutes needs them to be here.
static bool find_terms(Terms *out, const Seek *other, bool is_here, const SeekChoices *own) {
    SeekChoices theirs = seek_choices(other);
    const Terms *variant = theirs.variants, *clock = theirs.clocks;
    while (variant < theirs.variants + theirs.variant_count && !has_variant(own, variant))
        variant++;
    while (clock < theirs.clocks + theirs.clock_count &&
           !(has_clock(own, clock) && (is_here || !clock->initial_ms)))
        clock++;
    if (variant == theirs.variants + theirs.variant_count || clock == theirs.clocks + theirs.clock_count)
        return false;
    *out = *clock;
    out->ruleset = variant->ruleset;
    return true;
}

// Variants are spelt as the library does, so that equal ones look equal.
static bool describe(Transaction *transaction, Seek *seek, const Person *person, const SeekChoices *choices,
                     Error *error) {
    char *variants = seek->variants, *clocks = seek->clocks;
    int64_t life_ms = (int64_t)transaction->settings->games->challenge_expiry_s * 1000;
    for (int i = 0; i < choices->variant_count; i++) {
        GameRow trial;
        if (!stored_game_prepare(transaction, &trial, &choices->variants[i], GAME_WAITING, error))
            return false;
        variants += sprintf(variants, "%s ", trial.terms.ruleset.variant);
    }
    for (const Terms *clock = choices->clocks; clock < choices->clocks + choices->clock_count; clock++) {
        clocks += sprintf(clocks, "%" PRId64 "+%" PRId64 "+%d ", clock->initial_ms, clock->increment_ms,
                          clock->days);
        life_ms = clock->initial_ms ? HOUR_MS : life_ms;
    }
    seek->kind = person->kind;
    SET_TEXT(seek->person, person->id);
    SET_TEXT(seek->name, person->name);
    SET_TEXT(seek->id, token_random(ID_LENGTH).text);
    seek->created = transaction->now;
    seek->expires = transaction->now + life_ms;
    return true;
}

// Nobody is given a bot without choosing it.
static bool may_meet(Transaction *transaction, const Seek *own, const Seek *other) {
    return strcmp(own->person, other->person) != 0 && own->rated == other->rated &&
           (own->kind == PERSON_BOT) == (other->kind == PERSON_BOT) &&
           !block_is_between(transaction, own->person, other->person);
}

bool seek_post(Transaction *transaction, const Actor *actor, const SeekChoices *choices, bool rated,
               const Crowd *crowd, GameRow *game, Error *error) {
    const Person *person = &actor->person;
    Seek seek = {.rated = rated};
    *game->id = '\0';
    if (!terms_allow(&(Terms){.rated = rated}, person, error) ||
        !describe(transaction, &seek, person, choices, error) ||
        !limits_allow_game(transaction, person->id, error) ||
        !limits_spend(transaction, "requests for a game", person->id, SEEKS_AN_HOUR, HOUR_MS, error) ||
        !limits_spend(transaction, "requests for a game", actor->client_hash.text, SEEKS_AN_HOUR_OF_ADDRESS,
                      HOUR_MS, error))
        return false;
    SeekChoices own = seek_choices(&seek);
    int count = 0;
    const Seek *others = seeks_newest(transaction, MOST_SEEKS_SHOWN, &count);
    while (count-- > 0) {
        const Seek *other = &others[count];
        Terms terms;
        if (find_terms(&terms, other, seeker_is_here(transaction, other, crowd), &own) &&
            may_meet(transaction, &seek, other)) {
            seek_delete(transaction, person->id);
            return start_game(transaction, actor, other, terms, game, error);
        }
    }
    if (!seek_of_person(transaction, person->id))
        webhook_of_seek(transaction, &seek);
    seek_save(transaction, &seek);
    return true;
}

static bool may_play(Transaction *transaction, const Actor *actor, const char *opponent, Error *error) {
    if (strcmp(actor->person.id, opponent) == 0)
        return reject_for(error, ERROR_FORBIDDEN, "yourself", "you cannot play yourself");
    if (block_is_between(transaction, actor->person.id, opponent))
        return reject_for(error, ERROR_FORBIDDEN, "blocked", "one of you has blocked the other");
    return limits_allow_game(transaction, actor->person.id, error);
}

bool seek_take(Transaction *transaction, const Actor *actor, const char *id, const Terms *terms,
               GameRow *game, Error *error) {
    const Seek *seek = seek_with_id(transaction, id);
    if (!seek)
        return reject_for(error, ERROR_TAKEN, "seek-gone", "that request has been taken or withdrawn");
    SeekChoices choices = seek_choices(seek);
    if (!has_variant(&choices, terms) || !has_clock(&choices, terms))
        return reject_for(error, ERROR_INVALID, "seek-terms",
                          "that request does not offer this game and clock");
    return may_play(transaction, actor, seek->person, error) &&
           start_game(transaction, actor, seek, *terms, game, error);
}

bool challenge_member(Transaction *transaction, const Actor *actor, const char *name, const Terms *terms,
                      orrery_colour colour, GameRow *game, Error *error) {
    const Member *member = member_named(transaction, name, error);
    if (member && member->is_banned)
        return reject_for(error, ERROR_FORBIDDEN, "banned-opponent", "the host has banned that member");
    Terms timely = *terms;
    timely.first_move_ms = terms->initial_ms ? FIRST_MOVE_MS : 0;
    if (!member || !terms_allow(terms, &actor->person, error) ||
        !may_play(transaction, actor, member->id, error) ||
        !limits_spend(transaction, "challenges", actor->person.id, CHALLENGES_AN_HOUR, HOUR_MS, error) ||
        !limits_spend(transaction, "challenges", actor->client_hash.text, CHALLENGES_AN_HOUR_OF_ADDRESS,
                      HOUR_MS, error) ||
        !stored_game_prepare(transaction, game, &timely, GAME_WAITING, error))
        return false;
    game->asked_colour = colour;
    game->creator = colour == ORRERY_NOBODY ? (orrery_colour)randombytes_uniform(2) : colour;
    game->players[game->creator] = player_for(&actor->person, true);
    game->players[!game->creator] = player_for((Person[]){member_as_person(member)}, false);
    stored_game_start(transaction, game, game->creator);
    return true;
}

bool challenge_decline(Transaction *transaction, const Actor *actor, const char *game, Error *error) {
    const GameRow *row = game_with_id(transaction, game);
    if (!row)
        return reject(error, ERROR_NOT_FOUND, "there is no such game");
    if (row_seat_of_person(row, actor->person.id) != !row->creator)
        return reject_for(error, ERROR_FORBIDDEN, "challenge-for-another",
                          "this challenge is for someone else");
    return (row->status == GAME_WAITING &&
            stored_game_call_off(transaction, row, "declined", "The challenge was declined")) ||
           reject_for(error, ERROR_ILLEGAL, "challenge-closed", "the challenge is no longer open");
}
