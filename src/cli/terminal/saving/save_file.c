#include "save_file.h"

#include "command.h"
#include "merge_pgn.h"
#include "support/files.h"
#include "support/pgn_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_open_as(const struct stat *file, int descriptor) {
    struct stat open_file;
    return fstat(descriptor, &open_file) == 0 && open_file.st_dev == file->st_dev &&
           open_file.st_ino == file->st_ino;
}

// Renaming over a device would destroy it, and over the file behind /dev/stdout would lose the output.
static bool locate(SaveFile *save_file, const char *name) {
    struct stat file;
    bool exists = stat(name, &file) == 0;
    if (strcmp(name, "-") == 0 || (exists && is_open_as(&file, STDOUT_FILENO)))
        save_file->stream = dup(STDOUT_FILENO);
    else if (exists && is_open_as(&file, STDERR_FILENO))
        save_file->stream = dup(STDERR_FILENO);
    else if (exists && !S_ISREG(file.st_mode))
        save_file->stream = open(name, O_WRONLY | O_NOCTTY);
    else if (*name)
        save_file->path = final_path(name);
    return save_file->path || save_file->stream >= 0;
}

SaveFile *find_save_file(SaveFile **list, const char *name) {
    SaveFile found = {.stream = -1};
    if (!locate(&found, name)) {
        complain("cannot save to '%s': %s", name, strerror(errno));
        return NULL;
    }
    for (SaveFile *known = *list; known && found.path; known = known->next) {
        if (known->path && strcmp(known->path, found.path) == 0) {
            free(found.path);
            return known;
        }
    }
    found.name = allocated(strdup(name));
    found.next = *list;
    *list = allocated(malloc(sizeof found));
    **list = found;
    return *list;
}

void free_save_files(SaveFile *list) {
    while (list) {
        SaveFile *next = list->next;
        if (list->stream >= 0)
            close(list->stream);
        free(list->name);
        free(list->path);
        free(list->written);
        free(list);
        list = next;
    }
}

// Enough to keep a mistyped name from adding a game to a program or a letter.
static bool could_be_pgn(const char *contents) {
    contents = past_byte_order_mark(contents);
    contents += strspn(contents, " \t\r\n");
    return *contents == '\0' || strchr("[%;{1", *contents);
}

static const char *last_occurrence(const char *contents, const char *wanted) {
    const char *last = NULL;
    for (const char *found = strstr(contents, wanted); found; found = strstr(found + 1, wanted))
        last = found;
    return last;
}

// What must follow the earlier games to leave a blank line after them.
static Span gap_after(const char *contents, size_t length) {
    size_t missing = length ? 2 : 0;
    for (; missing > 0 && length > 0 && contents[length - 1] == '\n'; length--)
        missing--;
    return (Span){"\n\n", missing};
}

// The file is read afresh every time, so that what was added to it during the game is kept too.
static const char *rewrite_file(const SaveFile *save_file, Span pgn) {
    size_t length = 0;
    char *contents = read_file(&length, save_file->path);
    if (!contents)
        return strerror(errno);
    if (strlen(contents) != length || !(save_file->is_pgn || could_be_pgn(contents))) {
        free(contents);
        return save_file->is_pgn ? "it is UTF-16, and games are saved as UTF-8; choose another file"
                                 : "it holds something other than PGN";
    }
    Span parts[] = {{contents, length}, gap_after(contents, length), pgn};
    const char *earlier = save_file->written ? last_occurrence(contents, save_file->written) : NULL;
    if (earlier) {
        const char *rest = earlier + strlen(save_file->written);
        parts[0].length = (size_t)(earlier - contents);
        parts[1] = pgn;
        parts[2] = (Span){rest, strlen(rest)};
    }
    const char *cause =
        replace_file(save_file->path, parts, sizeof parts / sizeof *parts) ? NULL : strerror(errno);
    free(contents);
    return cause;
}

const char *save_game(SaveFile *save_file, const orrery_game *game, const orrery_record *resumed) {
    char *pgn = resumed ? merged_pgn(resumed, game) : game_pgn(game);
    if (!pgn)
        return "the game has outgrown the limits of a PGN record";
    Span span = {pgn, strlen(pgn)};
    const char *cause = NULL;
    fflush(stdout);
    if (save_file->path)
        cause = rewrite_file(save_file, span);
    else if (!write_span(save_file->stream, span))
        cause = strerror(errno);

    if (cause) {
        free(pgn);
        return cause;
    }
    if (save_file->is_pgn && !save_file->written)
        complain("the game could not be told apart from the text round it in '%s', so that stays and a copy "
                 "follows",
                 save_file->name);
    free(save_file->written);
    save_file->written = pgn;
    return NULL;
}
