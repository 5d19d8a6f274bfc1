// A site of a test's own in the shared PostgreSQL: a role without privileges, and its schema.
// Whatever goes wrong fails the test.
#ifndef TESTS_GAMES_SITE_H
#define TESTS_GAMES_SITE_H

#include <stdbool.h>
#include <stdint.h>

// Whether the test was given that database (tests/shared_postgres.sh). Otherwise it uses SQLite.
bool on_postgres(void);

// The site is made at the first call, and lasts until site_leave.
const char *site_address(void);
void site_leave(void);

// Runs statements, and returns the first number that the last one gave, or 0.
int64_t site_sql(const char *sql);

#endif
