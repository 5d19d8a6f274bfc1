#include "engine/endings/solver.h"

#include <stdlib.h>

#ifdef HAS_THREADS
#include <pthread.h>
#endif

// Most passes find little to do, and are over before threads would have started.
enum { RUN_ENTRIES = 4096, SCANNED_PER_EFFORT = 128, EFFORT_ALONE = 16384, STEPS_TO_SEVENTH = 5 };

Solver *new_solver(Tables *tables, Ending *ending) {
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->ending = ending;
    solver->partial.tables = tables;
    solver->partial.layout = &ending->layout;
    solver->partial.values = malloc(ending->layout.size);
    solver->partial.moves_left = malloc(ending->layout.size);
    if (solver->partial.values && solver->partial.moves_left)
        return solver;
    free_solver(solver);
    return NULL;
}

void free_solver(Solver *solver) {
    if (!solver)
        return;
    free(solver->partial.values);
    free(solver->partial.moves_left);
    free(solver);
}

static int stage_at(const Layout *layout, uint32_t index) {
    Placement placement = placement_at(layout, index);
    int stage = 0;
    for (int i = 0; i < layout->pawns; i++)
        stage += 6 - rank_for(colour_of(layout->digits[i].piece), rank_of(placement.cells[i]));
    return stage;
}

static uint32_t runs_in_pawn_slice(const Layout *layout) {
    return (layout->pawn_slice_size + RUN_ENTRIES - 1) / RUN_ENTRIES;
}

// Of one side, in all the stages.
static uint32_t run_count(const Layout *layout) {
    return layout->size / layout->pawn_slice_size / 2 * runs_in_pawn_slice(layout);
}

static void do_run(Solver *solver, uint32_t run) {
    const Layout *layout = solver->partial.layout;
    uint32_t pawn_slice =
        (run / runs_in_pawn_slice(layout) * 2 + (uint32_t)solver->turn) * layout->pawn_slice_size;
    if (stage_at(layout, pawn_slice) != solver->stage)
        return;
    uint32_t first = pawn_slice + run % runs_in_pawn_slice(layout) * RUN_ENTRIES;
    uint32_t end = pawn_slice + layout->pawn_slice_size;
    end = end - first < RUN_ENTRIES ? end : first + RUN_ENTRIES;
    uint32_t visited = end - first;
    if (solver->value == DRAWN)
        initialise_entries(&solver->partial, first, end);
    else
        visited = propagate_value(&solver->partial, first, end, solver->value);
    atomic_fetch_add(&solver->visited, visited);
    atomic_fetch_add(&solver->effort, visited + (end - first) / SCANNED_PER_EFFORT);
}

typedef struct {
    Solver *solver;
    uint64_t limit;
} Task;

static void *work(void *argument) {
    const Task *task = argument;
    Solver *solver = task->solver;
    uint32_t runs = run_count(solver->partial.layout);
    for (uint32_t run;
         atomic_load(&solver->effort) < task->limit && (run = atomic_fetch_add(&solver->next_run, 1)) < runs;)
        do_run(solver, run);
    return NULL;
}

static void work_on_threads(Task task, int threads) {
#ifdef HAS_THREADS
    pthread_t handles[ORRERY_MAX_THREADS];
    int started = 0;
    for (int i = 1; i < threads; i++)
        started += pthread_create(&handles[started], NULL, work, &task) == 0;
    work(&task);
    while (started > 0)
        pthread_join(handles[--started], NULL);
#else
    (void)threads;
    work(&task);
#endif
}

static bool is_pass_over(const Solver *solver) {
    return atomic_load(&solver->next_run) >= run_count(solver->partial.layout);
}

static void begin_next_pass(Solver *solver) {
    atomic_store(&solver->next_run, 0);
    do {
        solver->value += solver->turn;
        solver->turn = !solver->turn;
    } while (solver->value != DRAWN && solver->value <= NO_POSITION &&
             !atomic_exchange(&solver->partial.pending[solver->turn][solver->value], false));
    if (solver->value > NO_POSITION) {
        solver->value = DRAWN;
        solver->finished = ++solver->stage > STEPS_TO_SEVENTH * solver->partial.layout->pawns;
    }
    solver->overflowed = solver->value >= LONGEST_VALUE;
}

void run_solver(Solver *solver, uint64_t limit, int threads) {
    // A pawn's move is looked up in the earlier stages. Between slices, nobody may see half a table.
    solver->ending->values = solver->partial.values;
    while (!solver->finished && !solver->overflowed && atomic_load(&solver->effort) < limit) {
        uint64_t alone = atomic_load(&solver->effort) + EFFORT_ALONE;
        work(&(Task){solver, alone < limit ? alone : limit});
        if (!is_pass_over(solver) && alone < limit)
            work_on_threads((Task){solver, limit}, threads);
        if (is_pass_over(solver))
            begin_next_pass(solver);
    }
    if (solver->finished)
        solver->partial.values = NULL;
    else
        solver->ending->values = NULL;
}
