// The root of the search: iterative deepening, its limits, and the playing levels.
#include "base/memory.h"
#include "base/random.h"
#include "engine/search.h"
#include "rules/history.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_HASH_MB = 16, MAX_DEPTH = MAX_PLY / 2, MOVE_OVERHEAD_MS = 20 };

// A lower level looks less far, and misjudges each of its moves by up to `error` centipawns.
static const struct {
    int depth;
    unsigned nodes;
    int error;
} LEVELS[ORRERY_MAX_LEVEL] = {
    {1, 5000, 400},  {1, 5000, 150},  {2, 20000, 100}, {2, 20000, 50},  {3, 60000, 35},
    {4, 150000, 20}, {5, 400000, 12}, {6, 1000000, 8}, {8, 2000000, 4}, {0, 0, 0},
};

struct orrery_engine {
    Search search;
    Rules *rules; // held for the search's position
    int error;
    Move moves[MAX_MOVES]; // the best so far comes first
    size_t move_count;

    // Where the next slice takes up.
    int depth;
    size_t next_move;
    int best_score;
    uint64_t stalled_nodes; // spent on `next_move` by earlier slices

    orrery_search_info info;
    Move line[MAX_PLY];
};

orrery_status orrery_engine_new(orrery_engine **out, const orrery_engine_options *options) {
    orrery_engine_options given;
    if (!read_sized(&given, sizeof given, options))
        return ORRERY_BAD_ARGUMENT;
    if (given.hash_mb > ORRERY_MAX_HASH_MB)
        return ORRERY_TOO_LARGE;
    orrery_engine *engine = calloc(1, sizeof *engine);
    if (!engine || !allocate_table(&engine->search.table, given.hash_mb ? given.hash_mb : DEFAULT_HASH_MB)) {
        free(engine);
        return ORRERY_NO_MEMORY;
    }
    engine->search.finished = true;
    *out = engine;
    return ORRERY_OK;
}

void orrery_engine_free(orrery_engine *engine) {
    if (!engine)
        return;
    orrery_rules_free(engine->rules);
    free(engine->search.table.entries);
    free(engine);
}

void orrery_engine_clear(orrery_engine *engine) {
    clear_table(&engine->search.table);
}

static int64_t time_limit(const orrery_search_options *options) {
    int64_t limit = options->move_time_ms;
    if (options->on_clock) {
        int64_t usable = options->clock_ms > MOVE_OVERHEAD_MS ? options->clock_ms - MOVE_OVERHEAD_MS : 0;
        int64_t share = usable / (options->moves_to_go > 0 ? options->moves_to_go : 30) / 2;
        share += options->increment_ms > 0 ? options->increment_ms / 2 : 0;
        share = 1 + (share < usable / 2 ? share : usable / 2);
        limit = limit > 0 && limit < share ? limit : share;
    }
    return limit;
}

static void apply_level(orrery_engine *engine, orrery_search_options *options) {
    int index = (options->level ? options->level : ORRERY_MAX_LEVEL) - 1;
    options->depth = min(options->depth > 0 ? options->depth : MAX_DEPTH,
                         LEVELS[index].depth ? LEVELS[index].depth : MAX_DEPTH);
    if (LEVELS[index].nodes && (!options->nodes || options->nodes > LEVELS[index].nodes))
        options->nodes = LEVELS[index].nodes;
    engine->error = LEVELS[index].error;
}

orrery_status orrery_engine_start(orrery_engine *engine, const orrery_position *position,
                                  const orrery_search_options *options) {
    orrery_search_options given;
    if (!read_sized(&given, sizeof given, options) || given.level < 0 || given.level > ORRERY_MAX_LEVEL ||
        (!given.now_ms && (given.on_clock || given.move_time_ms)))
        return ORRERY_BAD_ARGUMENT;
    Rules *rules = retain_rules(position->now.rules);
    orrery_rules_free(engine->rules);
    engine->rules = rules;
    apply_level(engine, &given);

    Search *search = &engine->search;
    search->position = position->now;
    search->options = given;
    search->started_ms = given.now_ms ? given.now_ms(given.context) : 0;
    search->time_limit_ms = time_limit(&given);
    search->nodes = 0;
    memset(search->history, 0, sizeof search->history);
    for (int ply = 0; ply < MAX_PLY; ply++)
        search->frames[ply].killer = NO_MOVE;
    search->keys[REMEMBERED_PLIES] = position->now.state.key;
    for (size_t back = 1; back <= REMEMBERED_PLIES; back++)
        search->keys[REMEMBERED_PLIES - back] =
            back <= position->plies ? position->past[position->plies - back].state.key : 0;

    engine->move_count = legal_moves(engine->moves, &position->now);
    search->finished = engine->move_count == 0;
    engine->depth = 1;
    engine->next_move = 0;
    engine->stalled_nodes = 0;
    engine->line[0] = search->finished ? NO_MOVE : engine->moves[0];
    engine->info =
        (orrery_search_info){.move = engine->line[0], .line = engine->line, .line_length = !search->finished};
    return ORRERY_OK;
}

static int misjudgement(const orrery_engine *engine, Move move) {
    const Search *search = &engine->search;
    uint64_t random = scramble(scramble(search->options.seed ^ search->position.state.key) + move +
                               ((uint64_t)search->position.ply << 32));
    return (int)(random % (uint64_t)(engine->error + 1));
}

static void adopt_move(orrery_engine *engine, int score) {
    Move move = engine->moves[engine->next_move];
    memmove(engine->moves + 1, engine->moves, engine->next_move * sizeof(Move));
    engine->moves[0] = engine->line[0] = move;
    const Frame *reply = &engine->search.frames[1];
    memcpy(engine->line + 1, reply->line, (size_t)reply->line_length * sizeof(Move));
    engine->info.move = move;
    engine->info.line_length = (size_t)reply->line_length + 1;
    engine->info.depth = engine->depth;
    engine->info.score = score;
    engine->info.mate = !is_mate_score(score) ? 0 : score > 0 ? (MATE - score + 1) / 2 : -(MATE + score) / 2;
}

// False if the search was interrupted.
static bool search_next_move(orrery_engine *engine) {
    Move move = engine->moves[engine->next_move];
    bool first = engine->next_move == 0;
    int error = misjudgement(engine, move);
    int alpha = first ? -INFINITE : engine->best_score - (is_mate_score(engine->best_score) ? 0 : error);
    int score = search_move(&engine->search, move, alpha, INFINITE, engine->depth - 1, 0);
    if (engine->search.interrupted)
        return false;
    if (score > alpha) {
        engine->best_score = is_mate_score(score) ? score : score + error;
        adopt_move(engine, score);
    }
    engine->next_move++;
    return true;
}

static void update_totals(orrery_engine *engine) {
    engine->info.nodes = engine->search.nodes;
    engine->info.elapsed_ms = elapsed_ms(&engine->search);
}

static void finish_iteration(orrery_engine *engine) {
    Search *search = &engine->search;
    update_totals(engine);
    if (search->options.on_progress)
        search->options.on_progress(&engine->info, search->options.context);
    bool mate_is_proven = engine->info.mate != 0 && engine->depth >= 2 * abs(engine->info.mate);
    search->finished = engine->depth >= search->options.depth || mate_is_proven;
    engine->depth++;
    engine->next_move = 0;
}

bool orrery_engine_run(orrery_engine *engine, uint64_t slice_nodes) {
    Search *search = &engine->search;
    // A move that was cut short starts again, and the hash table soon brings it back to where it was. The
    // slice grows a little meanwhile, so that it ends even where the table is too small to help.
    uint64_t slice = slice_nodes + engine->stalled_nodes / 16;
    search->pause_at = slice_nodes && slice < UINT64_MAX - search->nodes ? search->nodes + slice : UINT64_MAX;
    search->interrupted = false;
    engine->stalled_nodes += slice_nodes;
    while (!search->finished && search_next_move(engine)) {
        engine->stalled_nodes = 0;
        if (engine->next_move == engine->move_count)
            finish_iteration(engine);
    }
    update_totals(engine);
    return search->finished;
}

const orrery_search_info *orrery_engine_info(const orrery_engine *engine) {
    return &engine->info;
}
