// `orrery analyse`: the best lines of a position.
#include "analysis/position_source.h"
#include "analysis/scored_line.h"
#include "endings/cache.h"
#include "support/interrupt.h"
#include "support/progress.h"

#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_LINES = 3, DEFAULT_MS = 3000, DEFAULT_HASH_MB = 64, MAX_DEPTH = 100, MAX_SECONDS = 1000000 };

typedef struct {
    PositionSource source;
    char *time;
    char *depth;
    char *nodes;
    char *lines;
    char *threads;
    char *hash;
    int json;
} Flags;

static bool parse_seconds(int64_t *ms, const char *text) {
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (end == text || *end || !(seconds >= 0.001 && seconds <= MAX_SECONDS)) {
        complain("--time takes seconds from 0.001 to %d, not '%s'", MAX_SECONDS, text);
        return false;
    }
    *ms = (int64_t)(seconds * 1000);
    return true;
}

static bool parse_limits(orrery_engine_options *engine, orrery_search_options *search, const Flags *flags) {
    uint64_t depth = 0, lines = DEFAULT_LINES, threads = 1, hash = DEFAULT_HASH_MB;
    search->move_time_ms = flags->depth || flags->nodes ? 0 : DEFAULT_MS;
    bool sound =
        (!flags->time || parse_seconds(&search->move_time_ms, flags->time)) &&
        (!flags->depth || parse_number(&depth, "--depth", flags->depth, 1, MAX_DEPTH)) &&
        (!flags->nodes || parse_number(&search->nodes, "--nodes", flags->nodes, 1, INT64_MAX)) &&
        (!flags->lines || parse_number(&lines, "--lines", flags->lines, 1, ORRERY_MAX_LINES)) &&
        (!flags->threads || parse_number(&threads, "--threads", flags->threads, 1, ORRERY_MAX_THREADS)) &&
        (!flags->hash || parse_number(&hash, "--hash", flags->hash, 1, ORRERY_MAX_HASH_MB));
    search->depth = (int)depth;
    search->lines = (int)lines;
    engine->threads = (int)threads;
    engine->hash_mb = (size_t)hash;
    return sound;
}

static bool should_stop(void *unused) {
    (void)unused;
    return interrupted();
}

static void show_best(const orrery_search_info *info, void *position) {
    if (info->rank > 0)
        return;
    char text[128];
    snprintf(text, sizeof text, "depth %d: %s %s (Ctrl-C stops)", info->depth,
             san_name(position, info->move).text, score_name(scored_line_of_search(position, info)).text);
    show_progress(text);
}

// NULL past the last line that has a score.
static const orrery_search_info *line_of_rank(const orrery_engine *engine, int rank) {
    const orrery_search_info *info = orrery_engine_line(engine, rank);
    return info && info->depth > 0 ? info : NULL;
}

static void print_columns(const orrery_engine *engine, orrery_position *position) {
    if (isatty(STDOUT_FILENO) && line_of_rank(engine, 0))
        fputs("Score\tWhite\tDepth\tLine\n", stderr);
    const orrery_search_info *info;
    for (int rank = 0; (info = line_of_rank(engine, rank)); rank++) {
        ScoredLine scored = scored_line_of_search(position, info);
        printf("%s%s\t%.0f%%\t%d\t", scored.score > 0 && !scored.mate ? "+" : "", score_name(scored).text,
               100 * scored.chances, info->depth);
        print_san_line(stdout, position, info->line, info->line_length);
        putchar('\n');
    }
}

static void print_as_json(const orrery_engine *engine, orrery_position *position) {
    json_t *lines = json_array();
    const orrery_search_info *info;
    for (int rank = 0; (info = line_of_rank(engine, rank)); rank++) {
        json_t *line = scored_line_json(position, scored_line_of_search(position, info));
        set_field(line, "depth", json_integer(info->depth));
        append_value(lines, line);
    }
    info = orrery_engine_info(engine);
    print_json(allocated(json_pack("{s:s, s:o, s:I, s:I, s:o}", "variant",
                                   orrery_rules_text(orrery_position_rules(position), ORRERY_RULES_NAME),
                                   "fen", fen_json(position), "nodes", (json_int_t)info->nodes, "time_ms",
                                   (json_int_t)info->elapsed_ms, "lines", lines)));
}

static void explain_no_lines(const orrery_position *position) {
    orrery_ending ending = orrery_position_standing(position);
    if (ending == ORRERY_CHECKMATE || ending == ORRERY_STALEMATE)
        complain("there is no move to analyse: it is %s", orrery_ending_name(ending));
    else
        complain("the search ended before any move had a score");
}

static int analyse(const Flags *flags) {
    orrery_engine_options machine = {.size = sizeof machine};
    orrery_search_options search = {
        .size = sizeof search, .now_ms = monotonic_ms, .should_stop = should_stop};
    if (!parse_limits(&machine, &search, flags))
        return EXIT_BAD_USAGE;
    catch_interrupts();
    orrery_position *position = NULL;
    int status = open_position_source(&position, &flags->source);
    if (status != EXIT_DONE)
        return status;
    search.on_progress = isatty(STDERR_FILENO) ? show_best : NULL;
    search.context = position;

    orrery_engine *engine = NULL;
    must_succeed(orrery_engine_new(&engine, &machine));
    Cache cache = {0};
    orrery_engine_use_tables(engine, open_cache(&cache, orrery_position_rules(position)));
    must_succeed(orrery_engine_start(engine, position, &search));
    orrery_engine_run(engine, 0);
    erase_progress();
    if (!line_of_rank(engine, 0))
        explain_no_lines(position);
    (flags->json ? print_as_json : print_columns)(engine, position);
    orrery_engine_free(engine);
    close_cache(&cache);
    orrery_position_free(position);
    return EXIT_DONE;
}

static int run_analyse(int argc, const char **argv) {
    Flags flags = {0};
    struct poptOption options[] = {
        {"time", 0, POPT_ARG_STRING, &flags.time, 0, "stop after this long (3 if no limit is given)",
         "SECONDS"},
        {"depth", 0, POPT_ARG_STRING, &flags.depth, 0, "stop at this depth, 1 to 100", "N"},
        {"nodes", 0, POPT_ARG_STRING, &flags.nodes, 0, "stop after this many positions", "N"},
        {"lines", 0, POPT_ARG_STRING, &flags.lines, 0, "how many best moves to find (default 3)", "N"},
        {"threads", 0, POPT_ARG_STRING, &flags.threads, 0, "how many cores to use (default 1)", "N"},
        {"hash", 0, POPT_ARG_STRING, &flags.hash, 0, "the size of the hash table (default 64)", "MB"},
        {"json", 0, POPT_ARG_NONE, &flags.json, 0, "print JSON", NULL},
        POSITION_SOURCE_OPTIONS(flags.source),
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (parse_flags(&status, &analyse_command, argc, argv, options, &flags.source.position))
        status = analyse(&flags);
    return status;
}

const Command analyse_command = {
    .name = "analyse",
    .summary = "find the best lines of a position",
    .examples = "  orrery analyse --moves 'e4 e5 Nf3'\n"
                "  orrery analyse --variant space --time 30 --threads 4 --lines 5\n"
                "  orrery analyse --pgn games.pgn --ply 31 --depth 14 --json\n"
                "\nThe columns are White's score in pawns (#3 is mate in three), White's winning\n"
                "chances, the depth and the line. Ctrl-C prints what has been found so far.\n",
    .run = run_analyse,
};
