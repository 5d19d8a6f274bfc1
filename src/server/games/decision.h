// What a command does to a game. Deciding changes nothing that anyone can see, so it is simply done again if
// the row turns out to have been out of date.
#ifndef ORRERY_SERVER_GAMES_DECISION_H
#define ORRERY_SERVER_GAMES_DECISION_H

#include "quota.h"
#include "replica.h"

typedef struct {
    // Given.
    const GameCommand *command; // NULL when a game's time has run out
    orrery_colour seat;         // for which the command speaks
    const GameRow *row;         // its revision is 0 if there is no such game yet
    Replica *replica;
    Rulesets *rulesets;
    orrery_report *report;
    const GamesSettings *settings;
    const Quota *quota;
    int64_t time;         // of the command's arrival
    int64_t charged_time; // that, less the lag of the player to move
    int64_t steady_ms;
    int64_t unix_ms;         // later than any that a new game was given before
    int64_t claimable_at[2]; // against each player; 0 for never
    bool is_overdue;         // and its end could not be saved

    // Found.
    Error error;
    bool is_damaged;
    bool changes; // the game then becomes `next`, which has no moves of its own
    GameRow next;
    StoredMove move; // which is added, unless its text is empty
    GameRow rematch; // a new game, if `next` names one and the row does not
} Decision;

// These return false after refusing. `next` starts as a copy of the row.
bool decide_create(Decision *decision);
bool decide_join(Decision *decision);
bool decide_move(Decision *decision);
bool decide_act(Decision *decision);
bool decide_expiry(Decision *decision);
bool decide_rematch(Decision *decision);

// The steps that they share, which also return false after refusing.
bool decision_needs_replica(Decision *decision);
bool decision_needs_play(Decision *decision);
bool decision_afford(Decision *decision, int effort);
bool decision_reject_as_reported(Decision *decision, ErrorCode code);

// Returns true.
bool decision_change(Decision *decision);

#endif
