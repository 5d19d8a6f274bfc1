#include "sqlite_file.h"

#include "schema.h"
#include "sqlite.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x4f727279 }; // "Orry"

bool cannot(char error[ERROR_SIZE], const char *verb, const char *path, const char *cause) {
    return set_error(error, "cannot %s %.300s: %s", verb, path, cause);
}

bool sqlite_path(char path[PATH_MAX], const char *first, const char *rest, char error[ERROR_SIZE]) {
    const char *prefix = strncmp(first, "file:", 5) == 0 || *first == ':' ? "./" : "";
    return snprintf(path, PATH_MAX, "%s%s%s", prefix, first, rest) < PATH_MAX ||
           cannot(error, "use", first, strerror(ENAMETOOLONG));
}

bool sqlite_path_in(char path[PATH_MAX], const char *folder, char error[ERROR_SIZE]) {
    return *folder ? sqlite_path(path, folder, "/orrery.db", error)
                   : cannot(error, "use", "the data folder", "its name is empty");
}

bool sqlite_make_file(char *path, char error[ERROR_SIZE]) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST)
            return cannot(error, "make the folder", path, strerror(errno));
        *slash = '/';
    }
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return (file >= 0 && close(file) == 0) || errno == EEXIST || cannot(error, "make", path, strerror(errno));
}

int sqlite_lock_folder(const char *folder, char error[ERROR_SIZE]) {
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        cannot(error, "open the folder", folder, strerror(errno));
    } else if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        cannot(error, "use the folder", folder,
               errno == EWOULDBLOCK ? "another server is using it" : strerror(errno));
        close(lock);
        return -1;
    }
    return lock;
}

static bool explain_failure(const Database *database, const char *path, char error[ERROR_SIZE]) {
    return !database->failed || sqlite_failure(database) == SQLITE_CORRUPT ||
                   sqlite_failure(database) == SQLITE_ERROR
               ? set_error(error, "%s is damaged: restore it from a backup", path)
               : cannot(error, "read", path, database->cause);
}

static bool check_quickly(Database *database, const char *path, int *out, char error[ERROR_SIZE]) {
    int64_t application = db_ask_number(database, "PRAGMA application_id");
    int64_t version = db_ask_number(database, "PRAGMA user_version");
    int64_t tables = db_ask_number(database, "SELECT count(*) FROM sqlite_schema");
    bool ours = application == APPLICATION_ID ? version > 0 : !application && !version && !tables;
    if (sqlite_failure(database) == SQLITE_NOTADB || (!database->failed && !ours))
        return set_error(error, "%s is not an Orrery database: move it, or choose another folder", path);
    if (!schema_is_known(version, path, error))
        return false;
    if (version > 0)
        DB_SEND(database, "SELECT (SELECT min(rowid) FROM games), (SELECT max(rowid) FROM games),"
                          " (SELECT min(id) FROM games), (SELECT max(id) FROM games)");
    *out = (int)version;
    return db_wait(database) || explain_failure(database, path, error);
}

Database *sqlite_open_file(const char *path, int *version, char error[ERROR_SIZE]) {
    Database *database = sqlite_connect(path, error);
    if (database && check_quickly(database, path, version, error))
        return database;
    db_close(database);
    return NULL;
}

bool sqlite_check_file(Database *database, const char *path, char error[ERROR_SIZE]) {
    return db_ask_number(database, "SELECT integrity_check = 'ok' FROM pragma_integrity_check LIMIT 1") ||
           explain_failure(database, path, error);
}

bool sqlite_prepare_to_write(Database *database, const char *path, int version, char error[ERROR_SIZE]) {
    sqlite3 *handle = sqlite_handle(database);
    if (sqlite3_db_readonly(handle, "main"))
        return cannot(error, "write to", path, "it is read-only");
    if (sqlite3_exec(handle,
                     "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                     "PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 16777216",
                     NULL, NULL, NULL) != SQLITE_OK)
        return cannot(error, "write to", path, sqlite3_errmsg(handle));
    if (version == SCHEMA_VERSION)
        return true;
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
             SCHEMA_VERSION);
    db_begin(database);
    schema_upgrade(database, version);
    if (db_wait(database) && sqlite3_exec(handle, stamp, NULL, NULL, NULL) != SQLITE_OK)
        db_fail(database, sqlite3_errmsg(handle));
    return db_commit(database) == COMMIT_DONE || cannot(error, "write to", path, database->cause);
}
