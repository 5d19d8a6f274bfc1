// The database as a file: its folder, its lock and its copies.
#include "server/hall/store/sqlite.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUSY_WAIT_MS = 2000 };

static bool cannot(char error[HALL_ERROR_SIZE], const char *verb, const char *path, const char *cause) {
    snprintf(error, HALL_ERROR_SIZE, "cannot %s %.300s: %s", verb, path, cause);
    return false;
}

// SQLite would take a relative path that starts with "file:" for an address.
static bool join_path(char path[PATH_MAX], const char *first, const char *rest, char error[HALL_ERROR_SIZE]) {
    const char *prefix = strncmp(first, "file:", 5) == 0 || *first == ':' ? "./" : "";
    return snprintf(path, PATH_MAX, "%s%s%s", prefix, first, rest) < PATH_MAX ||
           cannot(error, "use", first, strerror(ENAMETOOLONG));
}

static bool find_database(char path[PATH_MAX], const char *folder, char error[HALL_ERROR_SIZE]) {
    return *folder ? join_path(path, folder, "/orrery.db", error)
                   : cannot(error, "use", "the data folder", "its name is empty");
}

static bool make_folders_above(char *path, char error[HALL_ERROR_SIZE]) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST)
            return cannot(error, "make the folder", path, strerror(errno));
        *slash = '/';
    }
    return true;
}

static bool lock_folder(Store *store, const char *folder, char error[HALL_ERROR_SIZE]) {
    store->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (store->folder < 0)
        return cannot(error, "open the folder", folder, strerror(errno));
    return flock(store->folder, LOCK_EX | LOCK_NB) == 0 ||
           cannot(error, "use the folder", folder,
                  errno == EWOULDBLOCK ? "another server is using it" : strerror(errno));
}

static bool make_private_file(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return file >= 0 && close(file) == 0;
}

static bool connect_to(sqlite3 **database, const char *path, char error[HALL_ERROR_SIZE]) {
    if (sqlite3_open_v2(path, database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
        int cause = *database ? sqlite3_system_errno(*database) : ENOMEM;
        return cannot(error, "open", path, cause ? strerror(cause) : sqlite3_errmsg(*database));
    }
    sqlite3_busy_timeout(*database, BUSY_WAIT_MS);
    return true;
}

static bool open_database(Store *store, const char *path, int64_t *time, char error[HALL_ERROR_SIZE]) {
    if (!make_private_file(path) && errno != EEXIST)
        return cannot(error, "make", path, strerror(errno));
    if (!connect_to(&store->writer, path, error) || !schema_check(store->writer, path, error))
        return false;
    if (sqlite3_db_readonly(store->writer, "main"))
        return cannot(error, "write to", path, "it is read-only");
    if (sql_run(store->writer,
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                "PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 16777216") != SQLITE_OK ||
        schema_migrate(store->writer) != SQLITE_OK)
        return cannot(error, "write to", path, sqlite3_errmsg(store->writer));
    if (!connect_to(&store->reader, path, error))
        return false;
    return (rows_prepare(store) && sql_number(store->reader, "SELECT time FROM hall", time) == SQLITE_OK) ||
           cannot(error, "use", path, "its tables are damaged; restore it from a backup");
}

Store *store_open(const char *folder, int64_t *time, char error[HALL_ERROR_SIZE]) {
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        cannot(error, "use", folder, strerror(ENOMEM));
        return NULL;
    }
    store->folder = -1;
    char path[PATH_MAX];
    if (find_database(path, folder, error) && make_folders_above(path, error) &&
        lock_folder(store, folder, error) && open_database(store, path, time, error))
        return store;
    store_close(store);
    return NULL;
}

static void disconnect(sqlite3 *database) {
    for (sqlite3_stmt *statement; database && (statement = sqlite3_next_stmt(database, NULL));)
        sqlite3_finalize(statement);
    sqlite3_close(database);
}

void store_close(Store *store) {
    disconnect(store->reader);
    disconnect(store->writer);
    if (store->folder >= 0)
        close(store->folder);
    free(store);
}

static bool copy_database(sqlite3 *source, const char *file, char error[HALL_ERROR_SIZE]) {
    sqlite3 *copy = NULL;
    bool done = connect_to(&copy, file, error);
    if (done) {
        // One step reads one snapshot, and does not hold up the server.
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", source, "main");
        int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
        sqlite3_backup_finish(backup);
        if (code == SQLITE_DONE)
            code = sql_run(copy, "PRAGMA journal_mode = DELETE");
        done = code == SQLITE_OK || cannot(error, "write", file, sqlite3_errstr(code));
    }
    disconnect(copy);
    if (!done)
        unlink(file);
    return done;
}

bool store_back_up(const char *folder, const char *file, char error[HALL_ERROR_SIZE]) {
    char from[PATH_MAX], to[PATH_MAX];
    sqlite3 *source = NULL;
    bool done = find_database(from, folder, error) && join_path(to, file, "", error) &&
                connect_to(&source, from, error) && schema_check(source, from, error) &&
                (make_private_file(to) ||
                 cannot(error, "make", file, errno == EEXIST ? "it already exists" : strerror(errno))) &&
                copy_database(source, to, error);
    disconnect(source);
    return done;
}
