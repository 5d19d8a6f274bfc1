// The module, and the conversions that all its parts use.
#include "native.h"

#include <string.h>

enum { UCI_SIZE = 16 };

void append(PyObject **list, PyObject *item) {
    if (*list && (!item || PyList_Append(*list, item) < 0))
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

PyObject *uci_of(const orrery_rules *rules, orrery_move move) {
    char uci[UCI_SIZE];
    orrery_move_uci(uci, sizeof uci, rules, move);
    return PyUnicode_FromString(uci);
}

PyObject *uci_list(const orrery_rules *rules, const orrery_move *moves, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append(&list, uci_of(rules, moves[i]));
    return list;
}

PyObject *cell_list(const orrery_cell *cells, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append(&list, PyLong_FromLong(cells[i]));
    return list;
}

PyObject *written(Writer *write, const void *subject) {
    size_t size = write(NULL, 0, subject) + 1;
    char *buffer = PyMem_Malloc(size);
    if (!buffer)
        return PyErr_NoMemory();
    write(buffer, size, subject);
    PyObject *text = PyUnicode_FromString(buffer);
    PyMem_Free(buffer);
    return text;
}

bool claim(bool *is_busy) {
    if (*is_busy) {
        PyErr_SetString(PyExc_RuntimeError, "it is in use by another call");
        return false;
    }
    *is_busy = true;
    return true;
}

orrery_report *new_report(void) {
    orrery_report *report = NULL;
    if (orrery_report_new(&report) != ORRERY_OK)
        PyErr_NoMemory();
    return report;
}

PyObject *notes_of(const orrery_report *report, const orrery_rules *rules) {
    PyObject *notes = PyList_New(0);
    const orrery_note *note;
    for (size_t i = 0; notes && report && (note = orrery_report_note(report, i)); i++)
        append(&notes, Py_BuildValue("ssNNni", orrery_message_id(note->message), note->sentence,
                                     cell_list(note->cells, note->cell_count),
                                     uci_list(rules, note->candidates, rules ? note->candidate_count : 0),
                                     (Py_ssize_t)note->line, note->warning));
    return notes;
}

PyObject *refuse(orrery_status status, const orrery_report *report, const orrery_rules *rules) {
    if (status == ORRERY_NO_MEMORY)
        return PyErr_NoMemory();
    PyObject *errors = PyImport_ImportModule("orrery.errors");
    PyObject *error =
        errors ? PyObject_CallMethod(errors, "_error_for", "iN", status, notes_of(report, rules)) : NULL;
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    Py_XDECREF(errors);
    return NULL;
}

orrery_move find_move(const orrery_position *position, const char *uci) {
    orrery_move move = ORRERY_NO_MOVE;
    char found[UCI_SIZE] = "";
    if (orrery_move_read(&move, position, uci, NULL) == ORRERY_OK)
        orrery_move_uci(found, sizeof found, orrery_position_rules(position), move);
    if (*found && strcmp(found, uci) == 0)
        return move;

    // Reading is lenient, so text that it takes, or finds ambiguous, is still not one of the legal moves.
    orrery_report *report = new_report();
    if (report)
        refuse(ORRERY_ILLEGAL, orrery_move_read(&move, position, uci, report) == ORRERY_OK ? NULL : report,
               NULL);
    orrery_report_free(report);
    return ORRERY_NO_MOVE;
}

static PyObject *names_from(const char *name_at(size_t index)) {
    PyObject *names = PyList_New(0);
    for (size_t i = 0; names && name_at(i); i++)
        append(&names, PyUnicode_FromString(name_at(i)));
    return names;
}

FUNCTION(about) {
    (void)arguments;
    return Py_BuildValue("{ss sN sN si si si si}", "version", orrery_version(), "variants",
                         names_from(orrery_variant_name), "letters", names_from(orrery_letters_code),
                         "max_level", ORRERY_MAX_LEVEL, "max_lines", ORRERY_MAX_LINES, "max_hash_mb",
                         ORRERY_MAX_HASH_MB, "max_threads", ORRERY_MAX_THREADS);
}

// NOLINTNEXTLINE(readability-identifier-naming): Python looks for this name
PyMODINIT_FUNC PyInit__native(void) {
    static PyMethodDef methods[] = {METHOD(about), {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "orrery._native", .m_methods = methods};
    PyMethodDef *const parts[] = {position_methods, pgn_methods, engine_methods, tables_methods};
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module && i < sizeof parts / sizeof(PyMethodDef *); i++)
        if (PyModule_AddFunctions(module, parts[i]) < 0)
            Py_CLEAR(module);
    return module;
}
