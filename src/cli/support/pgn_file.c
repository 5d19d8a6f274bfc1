#include "pgn_file.h"

#include "progress.h"
#include "text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, BAR_INTERVAL_MS = 200 };

static void draw_bar(PgnFile *file) {
    if (file->size == 0 || monotonic_ms(NULL) < file->next_bar_ms)
        return;
    uint64_t bytes_read = (uint64_t)ftello(file->stream);
    int percent = bytes_read < file->size ? (int)(bytes_read * 100 / file->size) : 100;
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
    size_t count = file->transcoder ? read_transcoded(buffer, size, file->transcoder, file->stream)
                                    : fread(buffer, 1, size, file->stream);
    if (!file->read_error && ferror(file->stream))
        file->read_error = errno;
    draw_bar(file);
    return count;
}

static bool check_letters(const char *letters) {
    Text known = {0};
    const char *code;
    for (size_t i = 0; (code = orrery_letters_code(i)) && strcasecmp(code, letters) != 0; i++)
        text_add(&known, "%s%s", i == 0 ? "" : orrery_letters_code(i + 1) ? ", " : " or ", code);
    if (!code)
        complain("--letters takes %s, not '%s'", known.chars, letters);
    free(known.chars);
    return code != NULL;
}

static bool check_encoding(const char *encoding) {
    Transcoder *transcoder = open_transcoder(encoding);
    bool known = transcoder != NULL;
    if (!known)
        complain("--encoding takes a name that `iconv -l` lists, such as windows-1251, not '%s'", encoding);
    close_transcoder(transcoder);
    return known;
}

bool check_pgn_flags(const PgnFlags *flags) {
    return (!flags->letters || check_letters(flags->letters)) &&
           (!flags->encoding || check_encoding(flags->encoding));
}

int open_file_rules(orrery_rules **out, PositionFlags flags) {
    char chess[] = "chess";
    flags.variant = flags.variant ? flags.variant : chess;
    return open_rules(out, &flags);
}

bool open_pgn_file(PgnFile *file, const char *path, const orrery_rules *rules, const PgnFlags *flags) {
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
    file->encoding = flags->encoding;
    if (flags->encoding)
        file->transcoder = allocated(open_transcoder(flags->encoding));
    orrery_pgn_reader_options options = {sizeof options, read_bytes, file, rules, flags->letters};
    must_succeed(orrery_pgn_reader_new(&file->reader, &options));
    must_succeed(orrery_report_new(&file->report));
    return true;
}

// The codes of the languages that a message, or its cause, has in mind: "es, fr". NULL if it has none.
static const char *letters_in(const orrery_message *message) {
    const orrery_argument *argument;
    for (size_t i = 0; (argument = orrery_message_argument(message, i));) {
        if (strcmp(argument->name, "letters") == 0)
            return argument->text;
        message = argument->message ? argument->message : message;
        i = argument->message ? 0 : i + 1;
    }
    return NULL;
}

static void add_cause(PgnFile *file, const orrery_note *note) {
    size_t used = strlen(file->failure);
    if (used == 0)
        snprintf(file->failure, sizeof file->failure, "line %zu: %s", note->line, note->sentence);
    else
        snprintf(file->failure + used, sizeof file->failure - used, "; %s", note->sentence);
    const char *letters = letters_in(note->message);
    // One flag for each, so that any can be copied.
    for (const char *at = letters; at && *at; at += strspn(at, ", ")) {
        int length = (int)strcspn(at, ",");
        used = strlen(file->failure);
        snprintf(file->failure + used, sizeof file->failure - used, "%s--letters %.*s%s",
                 at == letters ? " (give "
                 : at[length]  ? ", "
                               : " or ",
                 length, at, at[length] ? "" : ")");
        at += length;
    }
}

// It is said once, with whichever game was being read, but is about the whole file.
static void tell_of_encoding(PgnFile *file, const orrery_note *note) {
    erase_bar(file);
    complain("%s; for another encoding, give one such as --encoding windows-1251", note->sentence);
}

static bool is_about_encoding(const orrery_note *note) {
    return strcmp(orrery_message_id(note->message), "repair_encoding") == 0;
}

static void tell_repairs(PgnFile *file, const orrery_report *report, size_t game) {
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++) {
        if (!note->warning || is_about_encoding(note))
            continue;
        erase_bar(file);
        if (game)
            complain("game %zu, line %zu: %s", game, note->line, note->sentence);
        else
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
        else if (is_about_encoding(note))
            tell_of_encoding(file, note);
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
    uint64_t bad_byte = file->transcoder ? first_bad_byte(file->transcoder) : 0;
    if (bad_byte)
        complain("%s is not %s at byte %" PRIu64, name, file->encoding, bad_byte);
    if (file->read_error)
        complain("cannot read %s: %s", name, strerror(file->read_error));
    else if (file->games == 0)
        complain("there is no game in %s", name);
    else if (file->failures > 0)
        complain("%zu of %zu games could not be read", file->failures, file->games);
    orrery_pgn_reader_free(file->reader);
    orrery_report_free(file->report);
    close_transcoder(file->transcoder);
    if (file->stream != stdin)
        fclose(file->stream);
    return !file->read_error && !bad_byte && file->games > 0 && file->failures == 0;
}

orrery_record *read_one_game(size_t *number, const char *path, const orrery_rules *rules,
                             const PgnFlags *flags) {
    PgnFile file;
    if (!open_pgn_file(&file, path, rules, flags))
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
