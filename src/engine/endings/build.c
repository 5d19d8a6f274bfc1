// Decides which tables to build, and builds them one after another.
#include "base/memory.h"
#include "engine/endings/file.h"
#include "engine/endings/probe.h"
#include "engine/endings/solver.h"
#include "rules/history.h"

static bool is_available(Tables *tables, Ending *ending) {
    return ending->values || has_whole_file(tables, ending);
}

// `*goal` is NULL where there is nothing to build.
static orrery_status choose_goal(const Ending **goal, Tables *tables, const orrery_build_options *options) {
    if (!options->position) {
        if (options->ending >= tables->count)
            return ORRERY_BAD_ARGUMENT;
        *goal = &tables->endings[options->ending];
        return ORRERY_OK;
    }
    const Position *position = &options->position->now;
    if (!orrery_tables_suit(tables, position->rules))
        return ORRERY_BAD_ARGUMENT;
    const MaterialEntry *entry = material_entry(tables, position);
    *goal = entry && !position->state.unmoved && has_legal_move(position) ? entry->ending : NULL;
    return ORRERY_OK;
}

static void drop_solver(Tables *tables) {
    free_solver(tables->build.solver);
    tables->build.solver = NULL;
    unload_tables(tables);
}

orrery_status orrery_tables_start(Tables *tables, const orrery_build_options *options) {
    orrery_build_options given;
    if (!read_sized(&given, sizeof given, options) || given.threads < 0)
        return ORRERY_BAD_ARGUMENT;
    const Ending *goal = NULL;
    orrery_status status = choose_goal(&goal, tables, &given);
    if (status != ORRERY_OK)
        return status;
    if (given.threads > ORRERY_MAX_THREADS ||
        (goal && given.max_pieces && goal->layout.pieces > given.max_pieces))
        return ORRERY_TOO_LARGE;

    Build build = {.solver = tables->build.solver, .threads = given.threads};
    mark_with_subendings(build.wanted, tables, goal);
    for (size_t i = 0; i < tables->count; i++)
        if (build.wanted[i] && !is_available(tables, &tables->endings[i]))
            build.positions += tables->endings[i].layout.size;
    if (given.max_positions && build.positions > given.max_positions)
        return ORRERY_TOO_LARGE;
    tables->build = build;
    if (build.solver && !build.wanted[number_of(tables, build.solver->ending)])
        drop_solver(tables);
    return ORRERY_OK;
}

static Ending *next_missing(Tables *tables) {
    if (tables->build.solver)
        return tables->build.solver->ending;
    for (size_t i = 0; i < tables->count; i++)
        if (tables->build.wanted[i] && !is_available(tables, &tables->endings[i]))
            return &tables->endings[i];
    return NULL;
}

// Takes what it has used from `*effort_left`.
static orrery_status work_on(Tables *tables, Ending *ending, uint64_t *effort_left) {
    Build *build = &tables->build;
    orrery_status status = load_subendings(tables, ending);
    if (status == ORRERY_INVALID) {
        // A file has been spoilt since the start, so that table comes first.
        drop_solver(tables);
        return ORRERY_OK;
    }
    if (status != ORRERY_OK)
        return status;
    if (!build->solver)
        build->solver = new_solver(tables, ending);
    Solver *solver = build->solver;
    if (!solver)
        return ORRERY_NO_MEMORY;

    uint64_t before = atomic_load(&solver->effort);
    run_solver(solver, *effort_left < UINT64_MAX - before ? before + *effort_left : UINT64_MAX,
               build->threads);
    uint64_t used = atomic_load(&solver->effort) - before;
    *effort_left -= used < *effort_left ? used : *effort_left;
    if (solver->overflowed)
        return ORRERY_TOO_LARGE;
    if (solver->finished) {
        save_table(tables, ending);
        build->positions_done += ending->layout.size;
        drop_solver(tables);
    }
    return ORRERY_OK;
}

orrery_status orrery_tables_run(bool *done, Tables *tables, uint64_t slice_positions) {
    uint64_t effort_left = slice_positions ? slice_positions : UINT64_MAX;
    Ending *ending;
    while ((ending = next_missing(tables)) && effort_left > 0) {
        orrery_status status = work_on(tables, ending, &effort_left);
        if (status != ORRERY_OK)
            return status;
    }
    *done = !ending;
    return ORRERY_OK;
}

// An entry is visited once to be initialised, and once more unless it is drawn.
double orrery_tables_progress(const Tables *tables) {
    const Build *build = &tables->build;
    uint64_t done = build->positions_done + (build->solver ? atomic_load(&build->solver->visited) / 2 : 0);
    return done >= build->positions ? 1 : (double)done / (double)build->positions;
}
