// The engine. Python runs a search slice by slice, so that it sees Ctrl+C between them.
#include "native.h"

#include <stdlib.h>
#include <time.h>

#define ENGINE "orrery.engine"

typedef struct {
    orrery_engine *engine;
    bool is_busy;
} Engine;

static void free_engine(PyObject *capsule) {
    Engine *engine = PyCapsule_GetPointer(capsule, ENGINE);
    orrery_engine_free(engine->engine);
    free(engine);
}

static int to_engine(PyObject *capsule, void *out) {
    return (*(void **)out = PyCapsule_GetPointer(capsule, ENGINE)) != NULL;
}

FUNCTION(engine_new) {
    orrery_engine_options options = {.size = sizeof options};
    Py_ssize_t hash_mb;
    if (!PyArg_ParseTuple(arguments, "ni", &hash_mb, &options.threads))
        return NULL;
    options.hash_mb = (size_t)hash_mb;
    Engine *engine = calloc(1, sizeof *engine);
    PyObject *capsule = engine ? PyCapsule_New(engine, ENGINE, free_engine) : PyErr_NoMemory();
    if (!capsule) {
        free(engine);
        return NULL;
    }
    orrery_status status = orrery_engine_new(&engine->engine, &options);
    if (status == ORRERY_OK)
        return capsule;
    Py_DECREF(capsule);
    return refuse(status, NULL, NULL);
}

static int64_t now_ms(void *context) {
    (void)context;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// A `clock_ms` below 0 is no game clock.
FUNCTION(search_start) {
    Engine *engine;
    const orrery_position *position;
    orrery_search_options options = {.size = sizeof options, .now_ms = now_ms};
    unsigned long long seed, nodes;
    long long move_time_ms, clock_ms, increment_ms;
    if (!PyArg_ParseTuple(arguments, "O&O&iKiiKiLLLi", to_engine, &engine, to_position, &position,
                          &options.level, &seed, &options.lines, &options.depth, &nodes, &options.mate,
                          &move_time_ms, &clock_ms, &increment_ms, &options.moves_to_go) ||
        !claim(&engine->is_busy))
        return NULL;
    options.seed = seed;
    options.nodes = nodes;
    options.move_time_ms = move_time_ms;
    options.on_clock = clock_ms >= 0;
    options.clock_ms = clock_ms;
    options.increment_ms = increment_ms;
    orrery_status status = orrery_engine_start(engine->engine, position, &options);
    engine->is_busy = false;
    return status ? refuse(status, NULL, NULL) : Py_NewRef(Py_None);
}

// Returns whether the search has ended, and its lines. The position is only to name their moves.
FUNCTION(search_run) {
    Engine *engine;
    const orrery_position *position;
    unsigned long long slice_nodes;
    if (!PyArg_ParseTuple(arguments, "O&O&K", to_engine, &engine, to_position, &position, &slice_nodes) ||
        !claim(&engine->is_busy))
        return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    bool has_ended = orrery_engine_run(engine->engine, slice_nodes);
    PyEval_RestoreThread(thread);

    const orrery_rules *rules = orrery_position_rules(position);
    PyObject *lines = PyList_New(0);
    const orrery_search_info *info;
    for (int rank = 0; lines && (info = orrery_engine_line(engine->engine, rank)); rank++) {
        size_t length = info->line_length ? info->line_length : info->move != ORRERY_NO_MOVE;
        append(&lines,
               Py_BuildValue("NiiiKLd", uci_list(rules, info->line_length ? info->line : &info->move, length),
                             info->depth, info->score, info->mate, (unsigned long long)info->nodes,
                             (long long)info->elapsed_ms,
                             orrery_winning_chances(rules, info->score, info->mate)));
    }
    engine->is_busy = false;
    return Py_BuildValue("NN", PyBool_FromLong(has_ended), lines);
}

FUNCTION(engine_clear) {
    Engine *engine;
    if (!PyArg_ParseTuple(arguments, "O&", to_engine, &engine) || !claim(&engine->is_busy))
        return NULL;
    orrery_engine_clear(engine->engine);
    engine->is_busy = false;
    Py_RETURN_NONE;
}

PyMethodDef engine_methods[] = {
    METHOD(engine_new), METHOD(search_start), METHOD(search_run), METHOD(engine_clear), {0}};
