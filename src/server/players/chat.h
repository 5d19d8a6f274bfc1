// Chat in a game or an event, and what people can do about someone who spoils it. False comes with an error.
#ifndef ORRERY_SERVER_PLAYERS_CHAT_H
#define ORRERY_SERVER_PLAYERS_CHAT_H

#include "server/games/command.h"
#include "server/store/tables/chat.h"

// The ready phrases, up to a NULL. A page shows each in its reader's language.
extern const char *const chat_phrases[];

// A game or an event, as one person finds it.
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];                // theirs in it; empty for an onlooker
    bool is_onlooker;                    // of a game
    bool hears_players, hears_onlookers; // neither while they play in the event
    bool is_barred;                      // the organiser has removed them
} Room;

// `secret` may be NULL, or that of their seat.
bool chat_enter(Transaction *transaction, const Actor *actor, const char *id, const char *secret, Room *room,
                Error *error);

// The latest first.
ChatLine *chat_read(Transaction *transaction, const Actor *actor, const Room *room, int *count);

// The line has its phrase or its text. A guest's name is in the actor.
bool chat_say(Transaction *transaction, const Actor *actor, const Room *room, ChatLine *line, Error *error);

// Someone is pointed out by a line that they said, or by their name as a member.
typedef struct {
    const char *name; // NULL for a line
    const char *room;
    int64_t line;
} Accused;

bool chat_block(Transaction *transaction, const Actor *actor, const Accused *accused, Error *error);
bool chat_report(Transaction *transaction, const Actor *actor, const Accused *accused, const char *reason,
                 Error *error);

#endif
