// Builds one table, as a series of passes that can be left after any run of entries and taken up again.
#ifndef ORRERY_ENGINE_ENDINGS_SOLVER_H
#define ORRERY_ENGINE_ENDINGS_SOLVER_H

#include "engine/endings/retrograde.h"

// A stage is the positions whose pawns have so many steps left between them. Each needs only those before
// it, and has one pass that initialises it and then one for each value.
struct Solver {
    Ending *ending;
    PartialTable partial;
    int stage;
    Value value; // that this pass propagates; DRAWN while initialising
    Colour turn;
    bool finished;
    bool overflowed; // a mate is too long for an entry
    _Atomic uint32_t next_run;
    _Atomic uint64_t effort;  // about one for each position worked on
    _Atomic uint64_t visited; // entries initialised, and entries propagated from
};

// NULL if memory has run out. All that the ending can turn into must be in memory while the solver runs.
Solver *new_solver(Tables *tables, Ending *ending);
void free_solver(Solver *solver);

// Works until it has finished, and handed the ending its values, or its effort has reached `limit`.
void run_solver(Solver *solver, uint64_t limit, int threads);

#endif
