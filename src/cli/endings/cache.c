#include "cache.h"

#include "support/files.h"
#include "support/interrupt.h"
#include "support/progress.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOT_OPEN = -1, SLICE_POSITIONS = 400000, REDRAW_MS = 200, LOG_MS = 5000 };

static bool add_cache_folder(Text *path) {
    const char *chosen = getenv("ORRERY_TABLES");
    char *usual = user_folder("XDG_CACHE_HOME", ".cache");
    if (chosen && *chosen)
        text_add(path, "%s", chosen);
    else if (usual)
        text_add(path, "%s/tables", usual);
    free(usual);
    return path->chars != NULL;
}

// Settings can be too long for a name, so their FNV-1a hash stands for them. The files have them in full.
static char *folder_for(const orrery_rules *rules) {
    Text path = {0};
    if (!add_cache_folder(&path))
        return NULL;
    const char *variant = orrery_rules_text(rules, ORRERY_RULES_NAME);
    text_add(&path, "/%s", variant);
    if (!orrery_variant_option(variant, 0))
        return path.chars;
    uint64_t hash = 0xcbf29ce484222325U;
    const orrery_option *option;
    for (size_t index = 0; (option = orrery_variant_option(variant, index)); index++) {
        const char *setting = orrery_rules_option(rules, option->name);
        for (size_t i = 0; i <= strlen(setting); i++)
            hash = (hash ^ (unsigned char)setting[i]) * 0x100000001b3U;
    }
    text_add(&path, "-%016" PRIx64, hash);
    return path.chars;
}

static Text path_of(const Cache *cache, size_t ending) {
    Text path = {0};
    text_add(&path, "%s/%s.dtm", cache->folder, orrery_tables_ending_name(cache->tables, ending));
    return path;
}

// Two threads may open a file at once, and the slower closes it again.
static int descriptor_of(const Cache *cache, size_t ending) {
    int kept = atomic_load(&cache->descriptors[ending]);
    if (kept != NOT_OPEN || !cache->folder)
        return kept;
    Text path = path_of(cache, ending);
    int opened = open(path.chars, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    text_free(&path);
    if (opened == NOT_OPEN || atomic_compare_exchange_strong(&cache->descriptors[ending], &kept, opened))
        return opened;
    close(opened);
    return kept;
}

static void close_table(const Cache *cache, size_t ending) {
    int descriptor = atomic_exchange(&cache->descriptors[ending], NOT_OPEN);
    if (descriptor != NOT_OPEN)
        close(descriptor);
}

static ptrdiff_t read_table(void *out, size_t size, size_t ending, size_t offset, void *cache) {
    int descriptor = descriptor_of(cache, ending);
    return descriptor == NOT_OPEN ? -1 : pread(descriptor, out, size, (off_t)offset);
}

static bool make_folder(char *path) {
    if (mkdir(path, S_IRWXU) == 0 || errno == EEXIST)
        return true;
    char *slash = strrchr(path, '/');
    if (errno != ENOENT || !slash || slash == path)
        return false;
    *slash = '\0';
    bool has_parent = make_folder(path);
    *slash = '/';
    return has_parent && (mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
}

static bool write_table(size_t ending, const void *bytes, size_t size, void *context) {
    Cache *cache = context;
    bool written = false;
    Text path = {0};
    if (cache->folder) {
        close_table(cache, ending);
        path = path_of(cache, ending);
        written = make_folder(cache->folder) && replace_file(path.chars, &(Span){bytes, size}, 1);
    }
    if (!written && !cache->cannot_save) {
        const char *cause = cache->folder ? strerror(errno) : "HOME is not set";
        erase_progress();
        complain("cannot save '%s': %s; set ORRERY_TABLES to a folder for the tables",
                 path.chars ? path.chars : orrery_tables_ending_name(cache->tables, ending), cause);
    }
    text_free(&path);
    cache->saved += written;
    cache->cannot_save |= !written;
    return written;
}

static void report_damage(size_t ending, const char *sentence, void *cache) {
    Text path = path_of(cache, ending);
    erase_progress();
    complain("warning: the table '%s' needs building again: %s", path.chars, sentence);
    text_free(&path);
}

orrery_tables *open_cache(Cache *cache, const orrery_rules *rules) {
    if (cache->tables && orrery_tables_suit(cache->tables, rules))
        return cache->tables;
    close_cache(cache);
    orrery_tables_options options = {sizeof options, read_table, write_table, report_damage, cache};
    must_succeed(orrery_tables_new(&cache->tables, rules, &options));
    cache->folder = folder_for(rules);
    while (orrery_tables_ending_name(cache->tables, cache->endings))
        cache->endings++;
    cache->descriptors = allocated(calloc(cache->endings + 1, sizeof *cache->descriptors));
    for (size_t i = 0; i < cache->endings; i++)
        atomic_init(&cache->descriptors[i], NOT_OPEN);
    return cache->tables;
}

void close_cache(Cache *cache) {
    for (size_t i = 0; i < cache->endings; i++)
        close_table(cache, i);
    free(cache->descriptors);
    free(cache->folder);
    orrery_tables_free(cache->tables);
    *cache = (Cache){0};
}

static int core_count(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > ORRERY_MAX_THREADS ? ORRERY_MAX_THREADS : (int)cores;
}

BuildOutcome build_tables(Cache *cache, orrery_build_options options, const char *title) {
    options.size = sizeof options;
    options.threads = options.threads ? options.threads : core_count();
    orrery_status status = orrery_tables_start(cache->tables, &options);
    int64_t shown_at = monotonic_ms(NULL), interval = isatty(STDERR_FILENO) ? REDRAW_MS : LOG_MS;
    bool done = false, shown = false;
    while (status == ORRERY_OK && !done && !interrupted()) {
        status = orrery_tables_run(&done, cache->tables, (uint64_t)SLICE_POSITIONS * options.threads);
        if (title && !done && monotonic_ms(NULL) - shown_at >= interval) {
            char text[128];
            snprintf(text, sizeof text, "%s: %d%%", title,
                     (int)(100 * orrery_tables_progress(cache->tables)));
            show_progress(text);
            shown = true;
            shown_at = monotonic_ms(NULL);
        }
    }
    if (shown)
        erase_progress();
    if (status == ORRERY_TOO_LARGE)
        return BUILD_REFUSED;
    must_succeed(status);
    return done ? BUILD_DONE : BUILD_STOPPED;
}
