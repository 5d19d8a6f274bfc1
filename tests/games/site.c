#include "site.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <libpq-fe.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define VARIABLE "ORRERY_TEST_DATABASE"

static PGconn *connection;

bool on_postgres(void) {
    return getenv(VARIABLE);
}

int64_t site_sql(const char *sql) {
    PGresult *result = PQexec(connection, sql);
    if (PQresultStatus(result) != PGRES_COMMAND_OK && PQresultStatus(result) != PGRES_TUPLES_OK)
        fail_msg("%s: %s", sql, PQerrorMessage(connection));
    int64_t number = PQntuples(result) > 0 ? strtoll(PQgetvalue(result, 0, 0), NULL, 10) : 0;
    PQclear(result);
    return number;
}

// A role looks for tables in the schema of its own name, and can see and end only its own connections.
const char *site_address(void) {
    static char address[512];
    static int count;
    if (connection)
        return address;
    if (!on_postgres())
        fail_msg("this test needs PostgreSQL: run it through ctest");
    char name[64], sql[256];
    snprintf(name, sizeof name, "site_%d_%d", (int)getpid(), ++count);
    snprintf(sql, sizeof sql, "CREATE ROLE %s LOGIN; CREATE SCHEMA AUTHORIZATION %s; SET ROLE %s", name, name,
             name);
    snprintf(address, sizeof address, "%s&user=%s", getenv(VARIABLE), name);
    connection = PQconnectdb(getenv(VARIABLE));
    site_sql(sql);
    return address;
}

// Its tables go with the whole database.
void site_leave(void) {
    PQfinish(connection);
    connection = NULL;
}
