// Two players, each with a connection, who play random legal games one after another. What a player sends
// follows from its state alone, so after a reconnection it repeats whatever was not answered.
#ifndef ORRERY_BENCH_SERVER_PAIR_H
#define ORRERY_BENCH_SERVER_PAIR_H

#include "audit.h"
#include "connection.h"
#include "samples.h"

#include <orrery/orrery.h>

// What all pairs have in common, and what they count.
typedef struct {
    int64_t period_ns;   // between the moves of one game
    int64_t until_ns;    // no move falls due from then on
    bool store_may_fail; // so `storage` and `unconfirmed` are expected
    Outages outages;

    Samples since_due, since_sent; // until the opponent had the move
    long games_finished;
    long repeats, repeats_of_saved; // moves sent again, and those of them that the server turned out to have
    long refusals, unconfirmed;     // replies of `storage`, and of `unconfirmed`
    long faults[FAULT_KINDS];
} Run;

enum { TOKEN_SIZE = 96 };

typedef enum { NOTHING, RECALL, SECRET, SIT, WATCH, MOVE, RESIGN, UNWATCH } Request;

typedef struct Pair Pair;

typedef struct {
    Pair *pair;
    Connection connection;
    int node;                 // to which it last connected
    bool is_leaving;          // its connection is expected to close
    int64_t resting_until_ns; // after a refusal, it does not connect before then
    Request awaited;
    struct Seat {
        char secret[TOKEN_SIZE];
        bool seated, watching, resigned, left;
        bool move_unanswered, move_was_sent;
        bool in_doubt; // an earlier attempt at its move or resignation may have been saved
        int move_ply;
        PlayerView view;
    } seat;
} Player;

struct Pair {
    Run *run;
    const orrery_rules *rules;
    Player players[2]; // by colour
    bool failed;       // it stops at its first fault
    int64_t due_ns;    // of its next move
    json_t *finished;  // the plies of each game that it has finished since it last reconnected, by id
    bool must_recall;  // whether the server has yet to show that it still has those
    struct Game {
        char id[TOKEN_SIZE], invitation[TOKEN_SIZE];
        orrery_position *position; // after the moves sent
        MoveLog log;
        int length;    // at which the player to move resigns
        int delivered; // the moves that have reached their opponent
        int64_t move_due_ns, move_sent_ns;
    } game;
};

void pair_init(Pair *pair, Run *run, const orrery_rules *rules);
void pair_free(Pair *pair);

// Makes a move if one is due and the last has arrived, and sends what else is needed.
void pair_advance(Pair *pair);

// Closes its connection, so that it looks at its games afresh over the next.
void player_leave(Player *player);

// Whether both players see the same game in play, with nothing due or under way. Also true once it has
// failed.
bool pair_is_settled(const Pair *pair);

#endif
