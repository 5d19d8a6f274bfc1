#include "faults.h"

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

const char *database_file(void) {
    return text("%s/orrery.db", node.settings.games.place.folder);
}

static sqlite3 *open_and_run(const char *sql) {
    sqlite3 *connection;
    assert_int_equal(sqlite3_open(database_file(), &connection), SQLITE_OK);
    sqlite3_busy_timeout(connection, PATIENCE_S * 1000);
    if (sqlite3_exec(connection, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(connection));
    return connection;
}

void run_sql(const char *sql) {
    if (on_postgres())
        site_sql(sql);
    else
        sqlite3_close(open_and_run(sql));
}

void set_games_locked(bool locked) {
    static sqlite3 *holder;
    if (on_postgres())
        site_sql(locked ? "BEGIN; LOCK games IN EXCLUSIVE MODE" : "COMMIT");
    else if (locked)
        holder = open_and_run("BEGIN IMMEDIATE");
    else
        sqlite3_close(holder);
}

void set_store_full(bool full) {
    if (on_postgres()) {
        site_sql(full ? "ALTER TABLE nodes ADD CONSTRAINT no_room CHECK (false) NOT VALID"
                      : "ALTER TABLE nodes DROP CONSTRAINT no_room");
        return;
    }
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

bool crash_after(bool (*scene)(Pair pair), Pair pair) {
    // A sanitizer's exit status is none of these.
    enum { SAID_FALSE = 40, SAID_TRUE };
    close_node(&node);
    pid_t child = fork();
    if (child == 0) {
        // A failure must not go on to the next test.
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        alarm(2 * PATIENCE_S);
        uv_loop_fork(&node.loop);
        open_node(&node);
        _exit(scene(come_back(pair)) ? SAID_TRUE : SAID_FALSE);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status));
    assert_in_range(WEXITSTATUS(status), SAID_FALSE, SAID_TRUE);
    return WEXITSTATUS(status) == SAID_TRUE;
}
