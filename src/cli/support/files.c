#include "files.h"

#include "command.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

// How much of the path names its directory, with the last slash.
static int directory_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

static char *in_real_directory(const char *path) {
    Text directory = {0};
    text_add(&directory, "%.*s.", directory_length(path), path);
    char *real = realpath(directory.chars, NULL);
    text_free(&directory);
    if (!real)
        return NULL;
    Text whole = {0};
    text_add(&whole, "%s/%s", real, path + directory_length(path));
    free(real);
    return whole.chars;
}

char *final_path(const char *path) {
    char *current = in_real_directory(path);
    for (int links = 0; current && links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(current, target, sizeof target);
        if (length <= 0)
            return current;
        Text next = {0};
        text_add(&next, "%.*s%.*s", target[0] == '/' ? 0 : directory_length(current), current, (int)length,
                 target);
        free(current);
        current = in_real_directory(next.chars);
        text_free(&next);
    }
    if (current)
        errno = ELOOP;
    free(current);
    return NULL;
}

char *user_folder(const char *variable, const char *usual) {
    const char *chosen = getenv(variable), *home = getenv("HOME");
    Text path = {0};
    // The XDG specification has a relative path ignored.
    if (chosen && *chosen == '/')
        text_add(&path, "%s/orrery", chosen);
    else if (home && *home)
        text_add(&path, "%s/%s/orrery", home, usual);
    return path.chars;
}

char *read_file(size_t *length, const char *path) {
    *length = 0;
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT ? calloc(1, 1) : NULL;
    struct stat status;
    char *contents = fstat(fileno(file), &status) == 0 ? malloc((size_t)status.st_size + 1) : NULL;
    if (contents) {
        *length = fread(contents, 1, (size_t)status.st_size, file);
        contents[*length] = '\0';
    }
    int cause = errno;
    if (ferror(file)) {
        free(contents);
        contents = NULL;
    }
    fclose(file);
    errno = cause;
    return contents;
}

const char *past_byte_order_mark(const char *contents) {
    static const char mark[] = "\xEF\xBB\xBF";
    return strncmp(contents, mark, strlen(mark)) == 0 ? contents + strlen(mark) : contents;
}

bool write_span(int descriptor, Span span) {
    for (size_t done = 0; done < span.length;) {
        ssize_t written = write(descriptor, span.bytes + done, span.length - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

// The new file takes over the old one's owner, where that is allowed, and its permissions.
static bool inherit_permissions(int descriptor, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        status = (struct stat){.st_mode = NEW_FILE_MODE & ~mask, .st_uid = (uid_t)-1, .st_gid = (gid_t)-1};
    }
    if (fchown(descriptor, status.st_uid, status.st_gid) != 0 && errno != EPERM && errno != EINVAL)
        return false;
    // Some file systems, such as FAT, have no permissions to set.
    return fchmod(descriptor, status.st_mode & PERMISSION_BITS) == 0 || errno == EPERM || errno == ENOTSUP;
}

static bool fill_and_close(int descriptor, const char *path, const Span *parts, size_t part_count) {
    bool filled = inherit_permissions(descriptor, path);
    for (size_t index = 0; filled && index < part_count; index++)
        filled = write_span(descriptor, parts[index]);
    if (filled && fsync(descriptor) == 0)
        return close(descriptor) == 0;
    int cause = errno;
    close(descriptor);
    errno = cause;
    return false;
}

// Makes the rename itself survive a power cut. Not every file system can, and the file is whole either way.
static void sync_directory(const char *path) {
    char *directory = allocated(strndup(path, (size_t)directory_length(path)));
    int descriptor = open(directory, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(directory);
}

bool replace_file(const char *path, const Span *parts, size_t part_count) {
    // A rename would replace a read-only file without complaint.
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return false;
    Text temporary = {0};
    text_add(&temporary, "%.*s.orrery-XXXXXX", directory_length(path), path);
    int descriptor = mkstemp(temporary.chars);
    bool replaced = descriptor >= 0 && fill_and_close(descriptor, path, parts, part_count) &&
                    rename(temporary.chars, path) == 0;
    int cause = errno;
    if (replaced)
        sync_directory(path);
    else if (descriptor >= 0)
        unlink(temporary.chars);
    text_free(&temporary);
    errno = cause;
    return replaced;
}
