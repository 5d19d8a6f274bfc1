#include "pgn_file.h"

#include "progress.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, BAR_INTERVAL_MS = 200 };

static void draw_bar(PgnFile *file) {
    if (file->size == 0 || monotonic_ms(NULL) < file->next_bar_ms)
        return;
    int percent = file->bytes_read < file->size ? (int)(file->bytes_read * 100 / file->size) : 100;
    char bar[2 * BAR_WIDTH + 16];
    snprintf(bar, sizeof bar, "[%-*.*s] %3d%%, %zu games", BAR_WIDTH, percent * BAR_WIDTH / 100,
             "##############################", percent, file->games);
    show_progress(bar);
    file->next_bar_ms = monotonic_ms(NULL) + BAR_INTERVAL_MS;
    file->bar_shown = true;
}

static void erase_bar(PgnFile *file) {
    if (file->bar_shown)
        erase_progress();
    file->bar_shown = false;
}

static size_t read_bytes(char *buffer, size_t size, void *context) {
    PgnFile *file = context;
    size_t count = fread(buffer, 1, size, file->stream);
    if (count < size && ferror(file->stream))
        file->read_error = errno;
    file->bytes_read += count;
    draw_bar(file);
    return count;
}

int open_file_rules(orrery_rules **out, PositionFlags flags) {
    char chess[] = "chess";
    flags.variant = flags.variant ? flags.variant : chess;
    return open_rules(out, &flags);
}

bool open_pgn_file(PgnFile *file, const char *path, const orrery_rules *rules) {
    *file = (PgnFile){.path = path, .stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb")};
    if (!file->stream) {
        complain("cannot open %s: %s", path, strerror(errno));
        return false;
    }
    // Results that scroll by on the terminal show the progress themselves.
    struct stat about;
    if (isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO) && fstat(fileno(file->stream), &about) == 0 &&
        S_ISREG(about.st_mode))
        file->size = (uint64_t)about.st_size;
    file->next_bar_ms = monotonic_ms(NULL) + BAR_INTERVAL_MS;
    orrery_pgn_reader_options options = {sizeof options, read_bytes, file, rules};
    must_succeed(orrery_pgn_reader_new(&file->reader, &options));
    must_succeed(orrery_report_new(&file->report));
    return true;
}

static void add_cause(PgnFile *file, const orrery_note *note) {
    size_t used = strlen(file->failure);
    if (used == 0)
        snprintf(file->failure, sizeof file->failure, "line %zu: %s", note->line, note->sentence);
    else
        snprintf(file->failure + used, sizeof file->failure - used, "; %s", note->sentence);
}

static void tell_repairs(PgnFile *file, const orrery_report *report, size_t game) {
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++) {
        erase_bar(file);
        if (note->warning && game)
            complain("game %zu, line %zu: %s", game, note->line, note->sentence);
        else if (note->warning)
            complain("line %zu: %s", note->line, note->sentence);
    }
}

static bool read_quietly(orrery_record **out, PgnFile *file) {
    *out = NULL;
    orrery_status status = orrery_pgn_read(out, file->reader, file->report);
    if (status == ORRERY_NO_MEMORY)
        must_succeed(status);
    if (!*out && status == ORRERY_OK)
        return false;
    file->games++;
    file->failure[0] = '\0';
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(file->report, i)); i++)
        if (!note->warning)
            add_cause(file, note);
    return true;
}

bool read_next_game(orrery_record **out, PgnFile *file) {
    bool found = read_quietly(out, file);
    file->failures += found && !*out;
    tell_repairs(file, file->report, found ? file->games : 0);
    return found;
}

bool close_pgn_file(PgnFile *file) {
    erase_bar(file);
    const char *name = file->stream == stdin ? "the input" : file->path;
    if (file->read_error)
        complain("cannot read %s: %s", name, strerror(file->read_error));
    else if (file->games == 0)
        complain("there is no game in %s", name);
    else if (file->failures > 0)
        complain("%zu of %zu games could not be read", file->failures, file->games);
    orrery_pgn_reader_free(file->reader);
    orrery_report_free(file->report);
    if (file->stream != stdin)
        fclose(file->stream);
    return !file->read_error && file->games > 0 && file->failures == 0;
}

orrery_record *read_one_game(size_t *number, const char *path, const orrery_rules *rules) {
    PgnFile file;
    if (!open_pgn_file(&file, path, rules))
        return NULL;
    orrery_record *chosen = NULL;
    orrery_report *notes = NULL;
    must_succeed(orrery_report_new(&notes));
    for (orrery_record *next; (!*number || file.games < *number) && read_quietly(&next, &file);) {
        orrery_record_free(chosen);
        chosen = next;
        // The next reading, which may find no game, must not overwrite this one's notes.
        orrery_report *spare = notes;
        notes = file.report;
        file.report = spare;
    }
    bool exists = file.games >= *number;
    if (exists)
        tell_repairs(&file, notes, file.games);
    orrery_report_free(notes);
    if (close_pgn_file(&file)) {
        if (!exists)
            complain("there is no game %zu: the last is game %zu", *number, file.games);
        else if (!chosen)
            complain("game %zu, %s", file.games, file.failure);
        *number = file.games;
        if (exists)
            return chosen;
    }
    orrery_record_free(chosen);
    return NULL;
}

char *record_pgn(const orrery_record *record) {
    // Most games fit, and so are written only once.
    enum { USUAL_SIZE = 16384 };
    char *pgn = allocated(malloc(USUAL_SIZE));
    size_t length = orrery_record_pgn(pgn, USUAL_SIZE, record);
    if (length >= USUAL_SIZE) {
        pgn = allocated(realloc(pgn, length + 1));
        length = orrery_record_pgn(pgn, length + 1, record);
    }
    must_succeed(length > 0 ? ORRERY_OK : ORRERY_NO_MEMORY);
    return pgn;
}

char *game_pgn(const orrery_game *game) {
    size_t size = orrery_game_pgn(NULL, 0, game) + 1;
    char *pgn = allocated(malloc(size));
    orrery_game_pgn(pgn, size, game);
    return pgn;
}
