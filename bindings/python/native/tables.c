// Solved endings, which are kept in memory.
#include "native.h"

#include <stdlib.h>

#define TABLES "orrery.tables"

enum { SLICE_POSITIONS = 1 << 20 };

typedef struct {
    orrery_tables *tables;
    bool is_busy;
} Tables;

static void free_tables(PyObject *capsule) {
    Tables *tables = PyCapsule_GetPointer(capsule, TABLES);
    orrery_tables_free(tables->tables);
    free(tables);
}

FUNCTION(tables_new) {
    const orrery_rules *rules;
    if (!PyArg_ParseTuple(arguments, "O&", to_rules, &rules))
        return NULL;
    Tables *tables = calloc(1, sizeof *tables);
    PyObject *capsule = tables ? PyCapsule_New(tables, TABLES, free_tables) : NULL;
    if (!capsule)
        free(tables);
    else if (orrery_tables_new(&tables->tables, rules, NULL))
        Py_CLEAR(capsule);
    return capsule ? capsule : PyErr_NoMemory();
}

// It stops short, with an exception set, at Ctrl+C. The next build takes the table up again.
static orrery_status build(orrery_tables *tables, const orrery_position *position) {
    orrery_build_options options = {.size = sizeof options, .position = position};
    orrery_status status = orrery_tables_start(tables, &options);
    for (bool done = false; status == ORRERY_OK && !done && PyErr_CheckSignals() == 0;) {
        PyThreadState *thread = PyEval_SaveThread();
        status = orrery_tables_run(&done, tables, SLICE_POSITIONS);
        PyEval_RestoreThread(thread);
    }
    return status;
}

FUNCTION(probe) {
    PyObject *capsule;
    const orrery_position *position;
    Tables *tables;
    if (!PyArg_ParseTuple(arguments, "OO&", &capsule, to_position, &position) ||
        !(tables = PyCapsule_GetPointer(capsule, TABLES)) || !claim(&tables->is_busy))
        return NULL;
    orrery_probe found = {.size = sizeof found};
    orrery_status status = orrery_tables_probe(&found, tables->tables, position);
    if (status == ORRERY_OK && found.outcome == ORRERY_PROBE_MISSING)
        status = build(tables->tables, position);
    if (status == ORRERY_OK && found.outcome == ORRERY_PROBE_MISSING)
        status = orrery_tables_probe(&found, tables->tables, position);
    tables->is_busy = false;
    if (PyErr_Occurred())
        return NULL;
    if (status)
        return refuse(status, NULL, NULL);
    return Py_BuildValue("iiN", found.outcome, found.moves,
                         found.best ? uci_of(orrery_position_rules(position), found.best)
                                    : Py_NewRef(Py_None));
}

PyMethodDef tables_methods[] = {METHOD(tables_new), METHOD(probe), {0}};
