// `orrery match`: worker threads that each play pairs of games, and add to the same results.
#include "match/results.h"
#include "support/interrupt.h"
#include "support/pgn_file.h"
#include "support/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { INTERRUPT_CHECK_MS = 20 };

typedef struct {
    const MatchSettings *settings;
    atomic_bool cancelled, failed;
    atomic_uint next_pair, busy_workers;
    pthread_mutex_t lock; // guards the rest
    Results results;
    FILE *pgn;
} Match;

typedef struct {
    Match *match;
    pthread_t thread;
    Player players[SIDE_COUNT];
} Worker;

static void fail_match(Match *match) {
    atomic_store(&match->failed, true);
    atomic_store(&match->cancelled, true);
}

static void fail_to_write(Match *match) {
    int error = errno;
    erase_progress();
    complain("cannot write '%s': %s", match->settings->pgn_path, strerror(error));
    fail_match(match);
}

static bool write_game(FILE *file, const orrery_game *game) {
    char *text = game_pgn(game);
    bool written = fputs(text, file) >= 0 && fflush(file) == 0;
    free(text);
    return written;
}

static void record_pair(Match *match, const GameResult games[2]) {
    pthread_mutex_lock(&match->lock);
    // A pair that ended after the SPRT did might otherwise undo its result.
    if (!atomic_load(&match->cancelled)) {
        add_pair(&match->results, games);
        show_results_so_far(&match->results, match->settings);
        if (match->pgn && !(write_game(match->pgn, games[0].game) && write_game(match->pgn, games[1].game)))
            fail_to_write(match);
        if (sprt_has_ended(&match->results, match->settings))
            atomic_store(&match->cancelled, true);
    }
    pthread_mutex_unlock(&match->lock);
}

static void play_pair(Worker *worker, uint64_t pair) {
    const MatchSettings *settings = worker->match->settings;
    Opening opening =
        choose_opening(settings->start, settings->opening_plies, derive_seed(settings->seed, pair));
    GameResult games[2] = {0};
    if (play_game(&games[0], worker->players, &opening, 2 * pair) &&
        play_game(&games[1], worker->players, &opening, 2 * pair + 1))
        record_pair(worker->match, games);
    orrery_game_free(games[0].game);
    orrery_game_free(games[1].game);
}

// An engine that cannot even start is a mistake on the command line, not a lost game.
static void start_player(Worker *worker, int side) {
    Match *match = worker->match;
    Player *player = &worker->players[side];
    *player = (Player){.settings = match->settings,
                       .config = &match->settings->players[side],
                       .cancelled = &match->cancelled};
    ChildStatus status = atomic_load(&match->cancelled) ? CHILD_CANCELLED : player_new_game(player, 0);
    if (status == CHILD_GONE || status == CHILD_LATE) {
        complain("%s did not get ready to play%s", player->config->name,
                 status == CHILD_LATE ? " in time: is it a UCI engine?" : "");
        fail_match(match);
    }
}

static void *run_worker(void *argument) {
    Worker *worker = argument;
    Match *match = worker->match;
    for (int side = 0; side < SIDE_COUNT; side++)
        start_player(worker, side);
    uint64_t pair;
    while (!atomic_load(&match->cancelled) &&
           (pair = atomic_fetch_add(&match->next_pair, 1)) < match->settings->games / 2)
        play_pair(worker, pair);
    for (int side = 0; side < SIDE_COUNT; side++)
        player_quit(&worker->players[side]);
    atomic_fetch_sub(&match->busy_workers, 1);
    return NULL;
}

// Returns how many started. They block signals, which leaves Ctrl-C to the main thread.
static size_t start_workers(Match *match, Worker *workers, size_t count) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigdelset(&all, SIGCHLD); // by which libuv learns that an engine has ended
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    size_t started = 0;
    for (; started < count; started++) {
        workers[started].match = match;
        atomic_fetch_add(&match->busy_workers, 1);
        int error = pthread_create(&workers[started].thread, NULL, run_worker, &workers[started]);
        if (error) {
            complain("cannot start a thread: %s", strerror(error));
            fail_match(match);
            break;
        }
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return started;
}

// Each engine's event loop takes several descriptors, so a high --concurrency passes the usual soft limit.
static void raise_open_file_limit(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
}

static void play_match(Match *match) {
    size_t pairs = match->settings->games / 2;
    size_t count = match->settings->concurrency < pairs ? match->settings->concurrency : pairs;
    Worker *workers = allocated(calloc(count, sizeof *workers));
    raise_open_file_limit();
    catch_interrupts();
    signal(SIGPIPE, SIG_IGN);

    size_t started = start_workers(match, workers, count);
    while (atomic_load(&match->busy_workers) > 0 && !atomic_load(&match->cancelled)) {
        poll(NULL, 0, INTERRUPT_CHECK_MS);
        if (interrupted())
            atomic_store(&match->cancelled, true);
    }
    for (size_t i = 0; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);
    erase_progress();
}

static int play_and_report(const MatchSettings *settings) {
    Match match = {.settings = settings, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (settings->pgn_path) {
        match.pgn = fopen(settings->pgn_path, "a");
        if (!match.pgn) {
            fail_to_write(&match);
            return EXIT_BAD_INPUT;
        }
        fcntl(fileno(match.pgn), F_SETFD, FD_CLOEXEC);
        // What is there may not end its last line.
        if (fseek(match.pgn, 0, SEEK_END) == 0 && ftell(match.pgn) > 0)
            fputc('\n', match.pgn);
    }
    play_match(&match);
    if (match.pgn && fclose(match.pgn) != 0 && !match.failed)
        fail_to_write(&match);

    if (!match.failed || match.results.wins || match.results.draws || match.results.losses)
        print_results(&match.results, settings);
    return match.failed ? EXIT_BAD_INPUT : EXIT_DONE;
}

static int run_match(int argc, const char **argv) {
    MatchSettings settings = {0};
    int status = EXIT_DONE;
    if (read_match_settings(&status, &settings, argc, argv))
        status = play_and_report(&settings);
    free_match_settings(&settings);
    return status;
}

const Command match_command = {
    .name = "match",
    .summary = "play two engines against each other, and measure the difference",
    .examples = "  orrery match --second old/orrery --variant space --sprt 0,10 --concurrency 2\n"
                "  orrery match --first-option 'Skill Level=4' --second-option 'Skill Level=3'\n"
                "  orrery match --variant chess --second stockfish --second-limit movetime=9\n"
                "  orrery match --second random --limit 1+0.01 --games 20 --pgn games.pgn\n",
    .run = run_match,
};
