// `orrery review`: the games of a file, with their faults marked.
#include "analysis/position_source.h"
#include "analysis/scored_line.h"
#include "analysis/summary.h"
#include "endings/cache.h"
#include "support/pgn_file.h"
#include "support/progress.h"

#include <stdlib.h>
#include <unistd.h>

// With fewer, a search sees too little to judge a move.
enum { LEAST_NODES = 1000 };
enum { PROGRESS_NODES = 100000 };

typedef struct {
    PgnFlags format;
    PgnFile file;
    orrery_engine *engine;
    Cache cache;
    orrery_review_options options;
    int json;
} Job;

static orrery_review *review_game(Job *job, const orrery_record *game) {
    orrery_review *review = NULL;
    const orrery_position *end = orrery_record_position(game);
    orrery_engine_use_tables(job->engine, open_cache(&job->cache, orrery_position_rules(end)));
    must_succeed(orrery_review_new(&review, job->engine, end, &job->options));
    while (!orrery_review_run(review, PROGRESS_NODES)) {
        char text[64];
        snprintf(text, sizeof text, "Reviewing game %zu: %d%%", job->file.games,
                 (int)(100 * orrery_review_progress(review)));
        if (isatty(STDERR_FILENO))
            show_progress(text);
    }
    erase_progress();
    return review;
}

// A game with no room for its annotations is written as it came, and false is returned.
static bool print_annotated(const Job *job, const orrery_record *game, const orrery_review *review) {
    orrery_record *annotated = NULL;
    orrery_status status = orrery_review_annotate(&annotated, review, game, job->file.report);
    if (status != ORRERY_OK) {
        complain("game %zu is written without its review:", job->file.games);
        complain_of(job->file.report);
    }
    char *pgn = record_pgn(annotated ? annotated : game);
    fputs(pgn, stdout);
    free(pgn);
    orrery_record_free(annotated);
    return status == ORRERY_OK;
}

static bool print_game(Job *job, const orrery_record *game) {
    size_t number = job->file.games;
    if (!game) {
        complain("game %zu, %s; the game was left out", number, job->file.failure);
        if (job->json)
            print_json(
                allocated(json_pack("{s:I, s:s}", "game", (json_int_t)number, "error", job->file.failure)));
        return false;
    }
    orrery_review *review = review_game(job, game);
    if (job->json)
        print_review_json(number, game, review);
    bool whole = job->json || print_annotated(job, game, review);
    fflush(stdout);
    print_summary(number, game, review);
    orrery_review_free(review);
    return whole;
}

static int review_file(Job *job, const char *path, const PositionFlags *flags) {
    orrery_rules *rules = NULL;
    int status = check_pgn_flags(&job->format) ? open_file_rules(&rules, *flags) : EXIT_BAD_USAGE;
    if (status != EXIT_DONE)
        return status;
    bool sound = open_pgn_file(&job->file, path, rules, &job->format);
    if (sound) {
        job->file.size = 0; // the review shows its own progress
        must_succeed(orrery_engine_new(&job->engine, NULL));
        for (orrery_record *game = NULL; !ferror(stdout) && read_next_game(&game, &job->file);) {
            sound &= print_game(job, game);
            orrery_record_free(game);
        }
        orrery_engine_free(job->engine);
        close_cache(&job->cache);
        sound &= close_pgn_file(&job->file);
    }
    orrery_rules_free(rules);
    return sound ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int run_review(int argc, const char **argv) {
    Job job = {.options = {.size = sizeof job.options, .nodes = ORRERY_REVIEW_NODES}};
    PositionFlags flags = {0};
    char *path = NULL;
    char *nodes = NULL;
    struct poptOption options[] = {
        {"nodes", 0, POPT_ARG_STRING, &nodes, 0, "the search at each move (default 100000)", "N"},
        {"json", 0, POPT_ARG_NONE, &job.json, 0, "print a line of JSON a game, and no PGN", NULL},
        PGN_FILE_OPTIONS(job.format),
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (parse_operands(&status, &review_command, argc, argv, options, &flags, &path))
        status = nodes && !parse_number(&job.options.nodes, "--nodes", nodes, LEAST_NODES, INT64_MAX)
                     ? EXIT_BAD_USAGE
                     : review_file(&job, path, &flags);
    return status;
}

const Command review_command = {
    .name = "review",
    .summary = "mark the inaccuracies, mistakes and blunders in PGN games",
    .operands = "FILE",
    .operand_count = 1,
    .examples = "  orrery review game.pgn > reviewed.pgn\n"
                "  orrery review --nodes 1000000 --json games.pgn\n"
                "  echo '1. f3 e5 2. g4 Qh4#' | orrery review -\n",
    .instead_of_fen = FEN_OF_A_FILE,
    .variant_help = VARIANT_OF_A_FILE,
    .run = run_review,
};
