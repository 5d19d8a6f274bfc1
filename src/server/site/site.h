// A node's part in all that is not a game: it runs transactions, passes on what they changed, and does what
// falls due. All calls are made on the loop's thread.
#ifndef ORRERY_SERVER_SITE_SITE_H
#define ORRERY_SERVER_SITE_SITE_H

#include "server/games/games.h"
#include "server/players/passwords.h"
#include "server/players/visitors.h"

typedef struct Site Site;

typedef struct {
    NoticeHandler *hear; // of this node's changes too
    void (*list_visitors)(void *context, Visitors *out);
    void (*stopped)(void *context);
    void *context;
} SiteListener;

// NULL if memory has run out. The settings must outlast it.
Site *site_open(uv_loop_t *loop, const SiteSettings *settings, SiteListener listener);

// The games are opened with the first, and then given to the second.
GamesSite site_for_games(Site *site);
void site_start(Site *site, Games *games);

// Tasks that have not begun then fail. The listener is told when all are done, and the games may be closed.
void site_stop(Site *site);

// Once the games have closed, or if they never opened. It is freed by the loop.
void site_close(Site *site);

typedef enum {
    TASK_DONE,
    TASK_UNDONE,     // by its own work
    TASK_FAILED,     // nothing of it is stored
    TASK_UNCONFIRMED // all of it may be stored, or none
} TaskOutcome;

// The caller fills in the two functions, and keeps it until `done`.
typedef struct Task {
    TransactionJob job;
    bool (*work)(struct Task *task, Transaction *transaction); // on a thread of the store; false undoes it
    void (*done)(struct Task *task, TaskOutcome outcome);      // on the loop, later
    Site *site;
} Task;

void site_run(Site *site, Task *task, Lane lane);

// Whether a visitor's request should be refused at once, since it could only fail or wait long.
bool site_is_failing(const Site *site);
bool site_is_busy(const Site *site, Lane lane);

// One is done at a time, on a thread, so that a flood of passwords leaves the games a core.
typedef struct Hashing {
    PasswordWork *work;
    Error *error; // has a code if it failed
    void (*done)(struct Hashing *hashing);
    STAILQ_ENTRY(Hashing) in_queue;
} Hashing;

// False if too many wait.
bool site_hash(Site *site, Hashing *hashing);

// Who is connected to this node.
void site_list_visitors(Site *site, Visitors *out);

#endif
