// `orrery tables`: builds, lists and checks the tables of solved endings.
#include "endings/cache.h"
#include "support/interrupt.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Cache cache;
    int threads;
    bool has_faults; // which do not keep it from the other endings
} Job;

// Each deals with one ending, and returns whether to go on.
typedef bool Action(Job *job, size_t ending, const char *name);

static bool build_one(Job *job, size_t ending, const char *name) {
    char title[64];
    snprintf(title, sizeof title, "Solving %s (%zu of %zu)", name, ending + 1, job->cache.endings);
    size_t saved = job->cache.saved;
    BuildOutcome outcome =
        build_tables(&job->cache, (orrery_build_options){.ending = ending, .threads = job->threads}, title);
    if (outcome == BUILD_STOPPED)
        complain("interrupted; the finished tables are kept, and the same command builds the rest");
    else if (outcome == BUILD_REFUSED)
        complain("%s has a mate too long for a table", name);
    if (outcome != BUILD_DONE || job->cache.cannot_save)
        return false;
    printf("%s\t%s\n", name, job->cache.saved > saved ? "built" : "kept");
    return true;
}

static bool is_missing(orrery_status status, const char *name) {
    if (status == ORRERY_INVALID)
        printf("%s\tmissing\n", name);
    else
        must_succeed(status);
    return status == ORRERY_INVALID;
}

static bool list_one(Job *job, size_t ending, const char *name) {
    for (orrery_colour turn = ORRERY_WHITE; turn <= ORRERY_BLACK; turn++) {
        orrery_census census = {.size = sizeof census};
        if (is_missing(orrery_tables_census(&census, job->cache.tables, ending, turn), name))
            break;
        char fen[FEN_TEXT_SIZE] = "-";
        if (census.example)
            orrery_position_fen(fen, sizeof fen, census.example);
        orrery_position_free(census.example);
        printf("%s\t%s\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%d\t%s\n", name,
               turn == ORRERY_WHITE ? "white" : "black", census.legal, census.won, census.lost,
               census.longest, fen);
    }
    return true;
}

static bool check_one(Job *job, size_t ending, const char *name) {
    uint64_t faults = 0;
    bool missing = is_missing(orrery_tables_check(&faults, job->cache.tables, ending, 1), name);
    if (faults)
        printf("%s\t%" PRIu64 " wrong\n", name, faults);
    else if (!missing)
        printf("%s\tsound\n", name);
    job->has_faults |= missing || faults;
    return true;
}

static void refuse_ending(const orrery_tables *tables, const char *wanted) {
    Text names = {0};
    for (size_t i = 0; orrery_tables_ending_name(tables, i); i++)
        text_add(&names, " %s", orrery_tables_ending_name(tables, i));
    complain("there is no table called '%s'; this game has%s", wanted, names.chars);
    text_free(&names);
}

// `wanted` is NULL for every ending.
static int for_each_ending(Job *job, Action *action, const char *wanted) {
    bool found = false;
    for (size_t i = 0; i < job->cache.endings; i++) {
        const char *name = orrery_tables_ending_name(job->cache.tables, i);
        if (wanted && strcasecmp(wanted, name) != 0)
            continue;
        found = true;
        if (!action(job, i, name))
            return EXIT_BAD_INPUT;
        fflush(stdout);
    }
    if (!found)
        refuse_ending(job->cache.tables, wanted);
    return found && !job->has_faults ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int act(const char *verb, const PositionFlags *flags, const char *ending, const char *threads_text) {
    Action *action = strcmp(verb, "build") == 0   ? build_one
                     : strcmp(verb, "list") == 0  ? list_one
                     : strcmp(verb, "check") == 0 ? check_one
                                                  : NULL;
    uint64_t threads = 0;
    if (!action)
        complain("tables can build, list or check, but not '%s'", verb);
    if (!action ||
        (threads_text && !parse_number(&threads, "--threads", threads_text, 1, ORRERY_MAX_THREADS)))
        return EXIT_BAD_USAGE;
    orrery_rules *rules = NULL;
    int status = open_rules(&rules, flags);
    if (status != EXIT_DONE)
        return status;

    Job job = {.threads = (int)threads};
    open_cache(&job.cache, rules);
    if (action == build_one)
        catch_interrupts();
    status = for_each_ending(&job, action, ending);
    if (action == build_one && status == EXIT_DONE)
        complain("the tables are in '%s'", job.cache.folder);
    close_cache(&job.cache);
    orrery_rules_free(rules);
    return status;
}

static int run_tables(int argc, const char **argv) {
    char *verb = NULL, *ending = NULL, *threads = NULL;
    struct poptOption options[] = {
        {"ending", 0, POPT_ARG_STRING, &ending, 0, "only this one, such as KQvKR", "NAME"},
        {"threads", 0, POPT_ARG_STRING, &threads, 0, "how many cores to build on (default all)", "N"},
        POPT_TABLEEND,
    };
    PositionFlags flags = {0};
    int status = EXIT_DONE;
    if (parse_operands(&status, &tables_command, argc, argv, options, &flags, &verb))
        status = act(verb, &flags, ending, threads);
    return status;
}

const Command tables_command = {
    .name = "tables",
    .summary = "solve every ending with few pieces, for probe and the engine",
    .operands = "build|list|check",
    .operand_count = 1,
    .examples = "  orrery tables build\n"
                "  orrery tables build --variant space --stars d4,e5\n"
                "  orrery tables list --ending KQvKR\n"
                "\nbuild keeps the tables that are whole. list prints, for each side to move, the\n"
                "legal, won and lost positions, the longest mate and an example of it. check\n"
                "compares every entry with its successors.\n" CACHE_HELP,
    .instead_of_fen = "`orrery probe` looks a position up",
    .run = run_tables,
};
