#include "maintenance.h"
#include "sqlite.h"
#include "sqlite_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};
enum { ENDING_SIGNAL_COUNT = sizeof ending_signals / sizeof *ending_signals };

// The copy's name until it is whole. A signal's handler can be given nothing else.
static char draft[PATH_MAX];

static void remove_draft_and_end(int number) {
    unlink(draft);
    raise(number);
}

// A signal that the parent chose to ignore, as nohup does, stays ignored.
static void guard_draft(struct sigaction earlier[ENDING_SIGNAL_COUNT]) {
    struct sigaction action = {.sa_handler = remove_draft_and_end, .sa_flags = (int)SA_RESETHAND};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < ENDING_SIGNAL_COUNT; i++)
        if (sigaction(ending_signals[i], NULL, &earlier[i]) == 0 && earlier[i].sa_handler != SIG_IGN)
            sigaction(ending_signals[i], &action, NULL);
}

static bool is_free(const char *path, char error[ERROR_SIZE]) {
    struct stat found;
    return lstat(path, &found) != 0 || cannot(error, "make", path, "it already exists");
}

// One step reads one snapshot, and does not hold up the server. The copy is checked, and not the source, so
// that the check is of what was copied.
static bool copy_database(Database *source, const char *from, const char *to, char error[ERROR_SIZE]) {
    Database *copy = sqlite_connect(draft, error);
    if (!copy)
        return false;
    sqlite3 *handle = sqlite_handle(copy);
    sqlite3_exec(handle, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
    sqlite3_backup *backup = sqlite3_backup_init(handle, "main", sqlite_handle(source), "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(handle);
    sqlite3_backup_finish(backup);
    if (code == SQLITE_DONE)
        code = sqlite3_exec(handle, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
    bool done = code == SQLITE_OK ? sqlite_check_file(copy, from, error)
                                  : cannot(error, "write", to, sqlite3_errstr(code));
    db_close(copy);
    return done;
}

// Not every file system can sync a folder, and the copy is whole either way.
static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

static bool write_copy(Database *source, const char *from, char *to, char error[ERROR_SIZE]) {
    if (!is_free(to, error) || !sqlite_path(draft, to, ".unfinished-XXXXXX", error))
        return false;
    int file = mkstemp(draft);
    if (file < 0)
        return cannot(error, "make", to, strerror(errno));
    bool done = copy_database(source, from, to, error) && is_free(to, error) &&
                ((fsync(file) == 0 && rename(draft, to) == 0) || cannot(error, "write", to, strerror(errno)));
    close(file);
    if (done)
        sync_folder_of(to);
    else
        unlink(draft);
    return done;
}

bool store_back_up(const char *folder, const char *file, char error[ERROR_SIZE]) {
    char from[PATH_MAX], to[PATH_MAX];
    int version = 0;
    if (!sqlite_path_in(from, folder, error) || !sqlite_path(to, file, "", error))
        return false;
    Database *source = sqlite_open_file(from, &version, error);
    // A limit on the size of files must fail the copy, as a full disk does, and not end the process.
    signal(SIGXFSZ, SIG_IGN);
    struct sigaction earlier[ENDING_SIGNAL_COUNT];
    guard_draft(earlier);
    bool done = source && write_copy(source, from, to, error);
    for (size_t i = 0; i < ENDING_SIGNAL_COUNT; i++)
        sigaction(ending_signals[i], &earlier[i], NULL);
    db_close(source);
    return done;
}
