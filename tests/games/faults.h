// What can go wrong with either store.
#ifndef TESTS_GAMES_FAULTS_H
#define TESTS_GAMES_FAULTS_H

#include "support.h"

const char *database_file(void);

// Behind the node's back.
void run_sql(const char *sql);

// Changes to games wait meanwhile, and reads do not.
void set_games_locked(bool locked);

// Every commit fails meanwhile.
void set_store_full(bool full);

// Closes the node, and calls `scene` in a process of its own, with the node open and the pair back. That
// process then ends without closing anything. Returns what `scene` did.
bool crash_after(bool (*scene)(Pair pair), Pair pair);

#endif
