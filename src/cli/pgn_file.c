#include "pgn_file.h"

#include "command.h"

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
    fprintf(stderr, "\r[%-*.*s] %3d%%, %zu games", BAR_WIDTH, percent * BAR_WIDTH / 100,
            "##############################", percent, file->games);
    file->next_bar_ms = monotonic_ms(NULL) + BAR_INTERVAL_MS;
    file->bar_shown = true;
}

static void erase_bar(PgnFile *file) {
    if (file->bar_shown)
        fprintf(stderr, "\r%*s\r", 2 * BAR_WIDTH, "");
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

bool read_next_game(orrery_record **out, PgnFile *file) {
    *out = NULL;
    orrery_status status = orrery_pgn_read(out, file->reader, file->report);
    if (status == ORRERY_NO_MEMORY)
        must_succeed(status);
    bool found = *out || status != ORRERY_OK;
    file->games += found;
    file->failures += status != ORRERY_OK;
    file->failure[0] = '\0';
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(file->report, i)); i++) {
        erase_bar(file);
        if (!note->warning)
            add_cause(file, note);
        else if (found)
            complain("game %zu, line %zu: %s", file->games, note->line, note->sentence);
        else
            complain("line %zu: %s", note->line, note->sentence);
    }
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
