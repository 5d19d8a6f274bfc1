// What the parts of orrery._native share. _native.pyi declares the functions for Python.
//
// Each library object is a capsule, whose name is checked at every use. Moves cross as UCI text, so that none
// can be taken to a position that it does not belong to.
#ifndef ORRERY_PYTHON_NATIVE_H
#define ORRERY_PYTHON_NATIVE_H

// NOLINTBEGIN(readability-identifier-naming): Python's names
#define Py_LIMITED_API 0x030b0000
#define PY_SSIZE_T_CLEAN
// NOLINTEND(readability-identifier-naming)
#include <Python.h>

#include <orrery/orrery.h>

#define FUNCTION(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *arguments)
#define METHOD(name)                                                                                         \
    { #name, name, METH_VARARGS, NULL }

extern PyMethodDef position_methods[], pgn_methods[], engine_methods[], tables_methods[];

// Converters for PyArg_ParseTuple's "O&".
int to_rules(PyObject *capsule, void *out);
int to_position(PyObject *capsule, void *out);

// The capsule owns the position from then on, even if it cannot be made.
PyObject *position_capsule(orrery_position *position);

// Sets the exception that orrery/errors.py makes of a status, and returns NULL. `rules` names any candidate
// moves. It and `report` may be NULL.
PyObject *refuse(orrery_status status, const orrery_report *report, const orrery_rules *rules);
PyObject *notes_of(const orrery_report *report, const orrery_rules *rules);

// NULL with MemoryError set.
orrery_report *new_report(void);

// The legal move with just this UCI. ORRERY_NO_MOVE with an exception set, which says why there is none.
orrery_move find_move(const orrery_position *position, const char *uci);

PyObject *uci_of(const orrery_rules *rules, orrery_move move);
PyObject *uci_list(const orrery_rules *rules, const orrery_move *moves, size_t count);
PyObject *cell_list(const orrery_cell *cells, size_t count);

// Appends a new reference, which may be NULL after a failure. A failure clears `*list`, and a list that is
// NULL stays so: check once, at the end.
void append(PyObject **list, PyObject *item);

// The text of a function that fills a buffer as snprintf does.
typedef size_t Writer(char *out, size_t size, const void *subject);
PyObject *written(Writer *write, const void *subject);

// For an object that is used without the GIL, or that calls Python back. False with RuntimeError set.
bool claim(bool *is_busy);

#endif
