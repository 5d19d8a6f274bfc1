// What someone wants done to a game, and why it may be refused.
#ifndef ORRERY_SERVER_GAMES_COMMAND_H
#define ORRERY_SERVER_GAMES_COMMAND_H

#include "server/store/game_row.h"

#include <orrery/report.h>
#include <sys/queue.h>

// Whoever sends commands, such as a connection.
typedef struct {
    Token client_hash;    // empty for one that is spared the limits
    Person person;        // a guest here has no name
    Token sign_in;        // the hash of a member's cookie, or of a bot's token
    int lag_ms;           // within the allowance
    int64_t effort_until; // the steady time by which the work that it has asked for will have been paid off
} Actor;

typedef enum {
    ERROR_NONE,
    ERROR_MALFORMED,
    ERROR_INVALID,
    ERROR_NOT_FOUND,
    ERROR_FORBIDDEN,
    ERROR_SIGNED_OUT,
    ERROR_TAKEN,
    ERROR_STALE,
    ERROR_NOT_YOUR_TURN,
    ERROR_ILLEGAL,
    ERROR_LIMIT,
    ERROR_STORAGE,     // it did not happen
    ERROR_UNCONFIRMED, // it may have
    ERROR_DAMAGED,     // it did not happen, and never will
    ERROR_CODE_COUNT
} ErrorCode;

typedef struct {
    ErrorCode code;
    char message[1024];
    const char *reason; // static, and NULL unless the code has causes that a page should tell apart
    int64_t figure;     // the limit or the seconds to wait that the message names, or 0
} Error;

// For a lack of memory, or a game that cannot be read.
extern const Error storage_error;

// These return false.
__attribute__((format(printf, 3, 4))) bool reject(Error *error, ErrorCode code, const char *format, ...);
__attribute__((format(printf, 4, 5))) bool reject_for(Error *error, ErrorCode code, const char *reason,
                                                      const char *format, ...);
__attribute__((format(printf, 5, 6))) bool reject_with(Error *error, ErrorCode code, const char *reason,
                                                       int64_t figure, const char *format, ...);
bool reject_for_storage(Error *error);
bool reject_as_reported(Error *error, ErrorCode code, const orrery_report *report);

// Charges for work, in units of about one game described. `error` may be NULL.
bool actor_afford(Actor *actor, int effort, int64_t steady_ms, Error *error);

typedef enum {
    COMMAND_LOOK, // changes nothing, but sees the game as it stands
    COMMAND_CREATE,
    COMMAND_JOIN,
    COMMAND_MOVE,
    COMMAND_ACT
} CommandKind;

typedef enum {
    ACTION_ABORT,
    ACTION_RESIGN,
    ACTION_OFFER_DRAW,
    ACTION_ACCEPT_DRAW,
    ACTION_DECLINE_DRAW,
    ACTION_CLAIM_DRAW,
    ACTION_ASK_TAKEBACK,
    ACTION_ACCEPT_TAKEBACK,
    ACTION_DECLINE_TAKEBACK,
    ACTION_CLAIM_WIN,
    ACTION_CLAIM_ABSENT_DRAW,
    ACTION_OFFER_REMATCH,
    ACTION_DECLINE_REMATCH,
    ACTION_COUNT
} Action;

enum { ANY_PLY = -1 };

typedef struct LiveGame LiveGame;

// The sender keeps it, and all that it points to, until `done`.
typedef struct GameCommand {
    CommandKind kind;
    Actor *actor;       // NULL only in a look
    const char *secret; // may be NULL
    bool by_person;     // failing a secret, it is for the seat that the actor holds

    const Terms *terms;     // create
    orrery_colour colour;   // create: the one asked for, or nobody's for either
    bool listed;            // create
    const char *name;       // create, join
    const char *invitation; // join
    int64_t ply;            // move, act
    const char *move;       // move: UCI or SAN
    bool claims_draw;       // move: if it brings one about
    Action action;          // act
    double attitude[4];     // look: a view that is then shared

    // Called from the loop, once any change is durable, and before the game's listener hears of it. `error`
    // is NULL on success. The game may be used only during the call, and only on success.
    void (*done)(struct GameCommand *command, LiveGame *game, const Error *error);
    void *context;

    int64_t time;    // of its arrival
    uint64_t number; // in the order of arrival
    STAILQ_ENTRY(GameCommand) in_queue;
} GameCommand;

// The seat for which a command speaks, or ORRERY_NOBODY. A member's seat is theirs alone, whatever the
// secret.
orrery_colour command_seat(const GameCommand *command, const GameRow *row);

// An invitation that the holder of a waiting game can be told without its secret. Empty if there is none.
Token row_invitation_for_holder(const GameRow *row);

// Whether the person may play under them: a rated game needs a member, and the usual start and settings.
bool terms_allow(const Terms *terms, const Person *person, Error *error);

// Of a game that has just been set up.
bool row_is_playable(const GameRow *row, Error *error);

bool command_needs_seat(orrery_colour seat, Error *error);

#endif
