// The engine's public functions: starting a search, deciding when it is over, and saying what it found.
#include "engine/engine.h"

#include "base/memory.h"
#include "base/report.h"
#include "engine/eval/network.h"
#include "engine/search/root.h"
#include "engine/search/tablebase.h"
#include "engine/search/threads.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_HASH_MB = 16 };

struct orrery_engine {
    Search search;
    Rules *rules; // held for the workers' positions
    orrery_tables *tables;
    NetworkCache networks;
    const Parameters *parameters; // at full strength
    orrery_search_info lines[ORRERY_MAX_LINES];
    int line_count;
};

// One block, since calloc leaves a large one untouched until it is used, but may write zeros to smaller ones.
static bool add_workers(Search *search, int count) {
    search->workers = calloc((size_t)count, sizeof(Worker));
    while (search->workers && search->worker_count < count) {
        Worker *worker = &search->workers[search->worker_count++];
        worker->search = search;
        worker->accumulators = aligned_alloc(_Alignof(Accumulator), sizeof(Accumulator[MAX_PLY]));
        if (!worker->accumulators)
            return false;
    }
    return search->worker_count == count;
}

orrery_status orrery_engine_new(orrery_engine **out, const orrery_engine_options *options) {
    orrery_engine_options given;
    if (!read_sized(&given, sizeof given, options) || given.threads < 0)
        return ORRERY_BAD_ARGUMENT;
    if (given.hash_mb > ORRERY_MAX_HASH_MB || given.threads > ORRERY_MAX_THREADS)
        return ORRERY_TOO_LARGE;
    orrery_engine *engine = calloc(1, sizeof *engine);
    if (!engine || !tt_allocate(&engine->search.tt, given.hash_mb ? given.hash_mb : DEFAULT_HASH_MB) ||
        !add_workers(&engine->search, max(given.threads, 1))) {
        orrery_engine_free(engine);
        return ORRERY_NO_MEMORY;
    }
    for (int depth = 1; depth < REDUCTION_STEPS; depth++)
        for (int moves = 1; moves < REDUCTION_STEPS; moves++)
            engine->search.lmr_curve[depth][moves] =
                (uint16_t)(UNIT * log(depth) * log(moves) / LMR_DIVISOR + 0.5);
    engine->search.finished = true;
    engine->parameters = &FULL_STRENGTH_PARAMETERS;
    *out = engine;
    return ORRERY_OK;
}

void orrery_engine_free(orrery_engine *engine) {
    if (!engine)
        return;
    orrery_rules_free(engine->rules);
    tt_free(&engine->search.tt);
    for (int i = 0; i < engine->search.worker_count; i++)
        free(engine->search.workers[i].accumulators);
    free_networks(&engine->networks);
    free(engine->search.workers);
    free(engine);
}

void orrery_engine_clear(orrery_engine *engine) {
    tt_clear(&engine->search.tt);
    for (int i = 0; i < engine->search.worker_count; i++)
        if (engine->search.workers[i].has_history)
            memset(&engine->search.workers[i].history, 0, sizeof(History));
}

void orrery_engine_use_tables(orrery_engine *engine, orrery_tables *tables) {
    engine->tables = tables;
}

void use_parameters(orrery_engine *engine, const Parameters *parameters) {
    engine->parameters = parameters;
}

orrery_status orrery_engine_load_network(orrery_engine *engine, const void *bytes, size_t size,
                                         orrery_report *report) {
    report_clear(report);
    orrery_status status = load_given_network(&engine->networks, bytes, size, report);
    if (status == ORRERY_OK)
        engine->search.finished = true;
    return status;
}

// In a tablebase position whatever does not mate is a draw, and the search only chooses among the draws.
static int shown_score(const Search *search, const Line *line) {
    if (line->depth == 0 || (search->tablebase.move_count > 0 && !is_mate_score(line->score)))
        return 0;
    // A lower level ranks its lines with its errors in them, and their scores must be in the same order.
    if (search->options.lines > 1)
        return line->score;
    return shifted_score(line->score, -score_noise(&search->handicap, line->moves[0]));
}

static void update_lines(orrery_engine *engine) {
    const Search *search = &engine->search;
    const Worker *worker = &search->workers[0];
    orrery_search_info totals = {
        .nodes = total_nodes(search),
        .elapsed_ms = elapsed_ms(&search->time, &search->options),
        .selective_depth = worker->selective_depth,
        .hash_permille = tt_permille(&search->tt),
    };
    engine->lines[0] = totals;
    engine->line_count = 1;
    for (int rank = 0; rank < worker->root.line_count; rank++) {
        const Line *line = &worker->root.lines[rank];
        if (rank > 0 && line->depth == 0)
            break;
        orrery_search_info *info = &engine->lines[rank];
        *info = totals;
        info->rank = rank;
        info->move = line->moves[0];
        info->depth = line->depth;
        info->score = shown_score(search, line);
        info->mate = moves_to_mate(line->score);
        info->line = line->moves;
        info->line_length = (size_t)line->length;
        engine->line_count = rank + 1;
    }
}

// The legal moves that the options allow, or -1 if they name one that is not legal.
static int choose_moves(Move *out, const Position *position, const orrery_search_options *options) {
    for (size_t i = 0; i < options->move_count; i++)
        if (!options->moves || !is_legal(position, options->moves[i]))
            return -1;
    int count = 0;
    for (size_t i = 0, all = legal_moves(out, position); i < all; i++) {
        size_t at = 0;
        while (at < options->move_count && options->moves[at] != out[i])
            at++;
        if (options->move_count == 0 || at < options->move_count)
            out[count++] = out[i];
    }
    return count;
}

static bool are_possible(const orrery_search_options *options) {
    return options->level >= 0 && options->level <= ORRERY_MAX_LEVEL && options->lines >= 0 &&
           options->lines <= ORRERY_MAX_LINES && options->mate >= 0 &&
           (options->now_ms || !(options->on_clock || options->move_time_ms));
}

static int tighter_depth(int depth, int limit) {
    return limit > 0 ? min(depth, limit) : depth;
}

static void take_options(Search *search, const orrery_search_options *given, const Position *position,
                         const Network *network, const Parameters *full_strength) {
    orrery_search_options *options = &search->options;
    *options = *given;
    search->time = plan_time(options);
    search->evaluator = evaluator_of(position->rules);
    search->network = network;
    search->handicap = handicap_for(options->level, options->seed, position);
    search->parameters = search->handicap.seed ? LOWER_LEVEL_PARAMETERS : *full_strength;
    search->piece_values =
        search->parameters.uses_game_values ? position->rules->variant->piece_values : ROUGH_VALUES;
    search->salt = network ? network->checksum : search->handicap.seed;
    search->selective = options->mate == 0;
    options->depth = tighter_depth(tighter_depth(MAX_DEPTH, options->depth), search->handicap.depth);
    options->depth = tighter_depth(options->depth, 2 * min(options->mate, MAX_DEPTH));
    options->lines = max(options->lines, 1);

    // A lower level's move depends on its seed and the game alone, not on what the engine did before.
    if (search->handicap.seed)
        memset(&search->workers[0].history, 0, sizeof(History));
}

orrery_status orrery_engine_start(orrery_engine *engine, const orrery_position *position,
                                  const orrery_search_options *options) {
    orrery_search_options given;
    if (!read_sized(&given, sizeof given, options) || !are_possible(&given))
        return ORRERY_BAD_ARGUMENT;
    Move moves[MAX_MOVES];
    int move_count = choose_moves(moves, &position->now, &given);
    if (move_count < 0)
        return ORRERY_ILLEGAL;
    const Network *network = NULL;
    bool is_top_level = given.level == 0 || given.level == ORRERY_MAX_LEVEL;
    if (is_top_level && !given.hand_made && !find_network(&network, &engine->networks, position->now.rules))
        return ORRERY_NO_MEMORY;
    Rules *rules = retain_rules(position->now.rules);
    orrery_rules_free(engine->rules);
    engine->rules = rules;

    Search *search = &engine->search;
    take_options(search, &given, &position->now, network, engine->parameters);
    probe_tablebase_at_root(search, engine->tables, position, moves, move_count);
    search->tt.generation++;
    search->finished = move_count == 0;
    set_start(&search->start, position, moves, move_count);
    prepare_worker(&search->workers[0]);
    search->active_workers = 1;
    update_lines(engine);
    return ORRERY_OK;
}

// A selective search can find a long mate before a short one, so it looks well past the mate before it stops.
static bool is_mate_confirmed(const Search *search, const Root *root) {
    int mate = moves_to_mate(root->lines[0].score);
    if (search->options.mate)
        return mate > 0 && mate <= search->options.mate;
    return mate != 0 && root->line_count == 1 && root->depth > 4 * abs(mate) + 10;
}

static bool is_search_over(Search *search, Root *root) {
    const Line *best = &root->lines[0];
    root->best_move_stability =
        best->moves[0] == root->previous_best_move ? root->best_move_stability + 1 : 0;
    root->previous_best_move = best->moves[0];
    Confidence confidence = {root->best_move_stability, root->previous_score - best->score,
                             (int)(100 * root->best_move_nodes / (root->iteration_nodes + 1)),
                             root->move_count == 1};
    root->iteration_nodes = root->best_move_nodes = 0;
    root->previous_score = best->score;
    return root->depth > search->options.depth || search->tablebase.needs_no_search ||
           is_mate_confirmed(search, root) || is_past_soft_limit(&search->time, &search->options, confidence);
}

static void run_main_thread(void *context) {
    orrery_engine *engine = context;
    Search *search = &engine->search;
    Worker *worker = &search->workers[0];
    poll_limits(worker);
    while (!worker->interrupted && search_next_depth(worker)) {
        if (search->options.on_progress) {
            update_lines(engine);
            for (int rank = 0; rank < engine->line_count; rank++)
                search->options.on_progress(&engine->lines[rank], search->options.context);
        }
        search->finished = is_search_over(search, &worker->root);
        poll_limits(worker);
    }
}

bool orrery_engine_run(orrery_engine *engine, uint64_t slice_nodes) {
    Search *search = &engine->search;
    if (search->finished)
        return true;
    // A move that was cut short starts again, and the transposition table soon brings it back to where it
    // was. The slice grows a little meanwhile, so that it ends even where the table is too small to help.
    Root *root = &search->workers[0].root;
    uint64_t nodes = total_nodes(search);
    uint64_t slice = slice_nodes + root->stalled_nodes / 16;
    search->pause_at = slice_nodes && slice < UINT64_MAX - nodes ? nodes + slice : UINT64_MAX;
    root->stalled_nodes += slice_nodes;
    run_on_threads(search, run_main_thread, engine);
    update_lines(engine);
    return search->finished;
}

const orrery_search_info *orrery_engine_info(const orrery_engine *engine) {
    return &engine->lines[0];
}

const orrery_search_info *orrery_engine_line(const orrery_engine *engine, int rank) {
    return rank >= 0 && rank < engine->line_count ? &engine->lines[rank] : NULL;
}
