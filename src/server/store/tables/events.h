// Events, their entrants and their pairings. The numbers of the enums are stored.
#ifndef ORRERY_SERVER_STORE_TABLES_EVENTS_H
#define ORRERY_SERVER_STORE_TABLES_EVENTS_H

#include "seats.h"

enum { MOST_EVENT_NAME_CHARACTERS = 60 };

typedef enum { FORMAT_SWISS, FORMAT_ROUND_ROBIN, FORMAT_LEAGUE, FORMAT_COUNT } EventFormat;
typedef enum {
    EVENT_UPCOMING,
    EVENT_RUNNING,
    EVENT_FINISHED,
    EVENT_CANCELLED,
    EVENT_STATUS_COUNT
} EventStatus;

// Its times are Unix time.
typedef struct {
    char id[ID_SIZE], organiser[ID_SIZE];
    char name[MOST_EVENT_NAME_CHARACTERS * 4 + 1];
    EventFormat format;
    Terms terms;
    int64_t break_ms; // between rounds
    int64_t starts, deadline;
    int rounds; // in a round robin, known once it has started
    EventStatus status;
    int round; // the last that was paired
    int is_paused;
    int64_t next_round_at; // 0 while a round is played
    int64_t due;           // when it must next be looked at; 0 if only a command or a result can move it on
} Event;

Event *event_with_id(Transaction *transaction, const char *id);
Event *event_most_overdue(Transaction *transaction);

// Public ones, the latest start first.
Event *events_shown(Transaction *transaction, EventStatus least, EventStatus most, Cursor after, int limit,
                    int *count);

// Public ones that have yet to start.
Event *events_soonest(Transaction *transaction, int most, int *count);

// Those that the person organises or has entered: unfinished ones first, and then the latest start.
Event *events_of_person(Transaction *transaction, const char *person, int most, int *count);
int events_count_open_of(Transaction *transaction, const char *organiser);

void event_save(Transaction *transaction, const Event *event);

typedef enum {
    ENTRANT_ACTIVE,
    ENTRANT_PAUSED,
    ENTRANT_ABSENT, // did not come to a game
    ENTRANT_WITHDRAWN,
    ENTRANT_REMOVED,
    ENTRANT_STATE_COUNT
} EntrantState;

typedef struct {
    char event[ID_SIZE];
    int number; // from 1, in the order of entry
    char person[ID_SIZE];
    PersonKind kind;
    char name[NAME_SIZE];
    int rating; // on entering; 0 for none
    EntrantState state;
    int slot; // in a round robin's table, from 1
} Entrant;

// In the order of their numbers.
Entrant *entrants_of(Transaction *transaction, const char *event, int *count);
Entrant *entrant_with_number(Transaction *transaction, const char *event, int number);
Entrant *entrant_who_is(Transaction *transaction, const char *event, const char *person);
void entrant_save(Transaction *transaction, const Entrant *entrant);
void entrant_delete(Transaction *transaction, const Entrant *entrant);

typedef enum {
    PAIRING_UNPLAYED,
    PAIRING_PLAYING,
    PAIRING_PLAYED,
    PAIRING_FORFEITED,
    PAIRING_SETTLED, // by the organiser
    PAIRING_BYE,
    PAIRING_STATE_COUNT
} PairingState;

typedef struct {
    char event[ID_SIZE];
    int round;        // 0 in a league
    int white, black; // entrants' numbers; `black` is 0 in a bye
    PairingState state;
    char game[ID_SIZE];
    int white_halves, black_halves; // half points
} Pairing;

// In the order of their rounds.
Pairing *pairings_of(Transaction *transaction, const char *event, int *count);
Pairing *pairing_of_game(Transaction *transaction, const GameRow *game);
int pairings_count_playing(Transaction *transaction, const char *event, int round);
void pairing_save(Transaction *transaction, const Pairing *pairing);

#endif
