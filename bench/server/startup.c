// Fills a database of schema version 2 with copies of games that were played, and times what must read it,
// each time with none of it in the kernel's cache. It prints a line a figure: its name, a tab, its value.
#include "samples.h"
#include "server_process.h"
#include "support.h"

#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>

enum { STARTS = 5 };

// Ids are scattered as random ones are, since that decides the shape of their index. Open games have a clock
// that runs, for which version 2 stored no deadline.
static const char FILL[] =
    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000; ATTACH %Q AS played;"
    "UPDATE main.hall SET time = (SELECT max(time) FROM played.nodes); DELETE FROM main.games;"
    "CREATE TEMP TABLE finished AS SELECT * FROM played.games WHERE status = 2 AND ply >= 40;"
    "CREATE TEMP TABLE open AS SELECT * FROM played.games WHERE status = 1 AND ply >= 2;"
    "CREATE TEMP TABLE models AS SELECT * FROM finished UNION ALL SELECT * FROM open;"
    "WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %d)"
    " INSERT INTO main.games SELECT printf('%%012x', n * 0x9E3779B97F & 0xFFFFFFFFFFFF), created + n, "
    "variant,"
    " stars, king_squares, en_passant, start_fen, initial_ms, increment_ms, days, listed, creator,"
    " asked_colour, invitation_hash, iif(status = 2, '', lower(hex(randomblob(32)))), white_hash, white_name,"
    " white_offers, black_hash, black_name, black_offers, status, ply, fen, turn, ticking, white_ms, "
    "black_ms,"
    " since, 0, ending, result, sentence, claimable, winner, draw_offer, takeback, rematch, next, moves"
    " FROM numbers CROSS JOIN models ON models.rowid = 1 + iif(n %% %d = 0,"
    " (SELECT count(*) FROM finished) + n / %d %% (SELECT count(*) FROM open),"
    " n %% (SELECT count(*) FROM finished));"
    "DETACH played; PRAGMA journal_mode = WAL";

static void execute(sqlite3 *database, const char *sql, int (*visit)(void *, int, char **, char **),
                    void *context) {
    if (sqlite3_exec(database, sql, visit, context, NULL) != SQLITE_OK)
        give_up("cannot fill the database: %s", sqlite3_errmsg(database));
}

static int print_contents(void *games, int count, char **values, char **names) {
    (void)count;
    (void)names;
    if (strtol(values[0], NULL, 10) != *(int *)games)
        give_up("too few games were played to copy");
    printf("Games / open / mean plies\t%s / %s / %s\n", values[0], values[1], values[2]);
    return 0;
}

static void fill(const char *path, const char *schema, const char *played, int games, int open_every) {
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    execute(database, schema, NULL, NULL);
    char *sql = allocated(sqlite3_mprintf(FILL, played, games, open_every, open_every));
    execute(database, sql, NULL, NULL);
    execute(database, "SELECT count(*), sum(status < 2), sum(ply) / count(*) FROM games", print_contents,
            &games);
    sqlite3_free(sql);
    sqlite3_close(database);
}

// Only pages that have been written out can be dropped.
static void evict(const char *path) {
    int file = open(path, O_RDONLY);
    if (file < 0 || fsync(file) != 0 || posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED) != 0)
        give_up("cannot drop %s from the cache", path);
    close(file);
}

static void print_time(const char *name, int64_t duration_ns) {
    printf("%s, s\t%.2f\n", name, (double)duration_ns / SECOND);
}

static void time_plain_read(const char *path) {
    static char block[1 << 20];
    evict(path);
    int64_t start = now_ns();
    int64_t bytes = 0;
    int file = open(path, O_RDONLY);
    if (file < 0)
        give_up("cannot read %s", path);
    for (ssize_t size; (size = read(file, block, sizeof block)) > 0;)
        bytes += size;
    close(file);
    print_time("A plain read of the file", now_ns() - start);
    printf("Its size, MB\t%.0f\n", (double)bytes / 1e6);
}

static int64_t time_start(const char *path, char **command) {
    evict(path);
    int64_t start = now_ns();
    server_start(0, command);
    int64_t duration_ns = now_ns() - start;
    if (!server_stop(0, SIGTERM))
        give_up("the server did not stop cleanly");
    return duration_ns;
}

int main(int argc, char **argv) {
    int games = 1000000;
    int open_every = 50;
    char *path = NULL, *schema = NULL, *played = NULL, *check = NULL;
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"games", 0, number, &games, 0, "in the database", "N"},
        {"open-every", 0, number, &open_every, 0, "one game in so many is open", "N"},
        {"file", 0, POPT_ARG_STRING, (void *)&path, 0, "the database to make, in the server's folder",
         "FILE"},
        {"schema", 0, POPT_ARG_STRING, (void *)&schema, 0, "what makes a database of version 2", "SQL"},
        {"played", 0, POPT_ARG_STRING, (void *)&played, 0, "a database with games to copy", "FILE"},
        {"check", 0, POPT_ARG_STRING, (void *)&check, 0, "the full check, to time as well", "COMMAND"},
        POPT_TABLEEND,
    };
    char **command = read_flags(argc, argv, options);
    if (!path || !schema || !played)
        give_up("--file, --schema and --played are all needed");

    fill(path, schema, played, games, open_every);
    print_time("First start, which upgrades version 2", time_start(path, command));
    Samples starts = {0};
    for (int round = 0; round < STARTS; round++)
        samples_add(&starts, time_start(path, command));
    samples_print(&starts, "Start, until it listens");
    time_plain_read(path);
    if (check) {
        evict(path);
        int64_t start = now_ns();
        run_shell("%s", check);
        print_time("orrery check", now_ns() - start);
    }
    samples_clear(&starts);
    free(path);
    free(schema);
    free(played);
    free(check);
    return 0;
}
