// PGN in and out. The movetext crosses as a list of (kind, value), with orrery_item_kind's numbers.
#include "native.h"

#include <stdlib.h>
#include <string.h>

#define READER "orrery.reader"

enum { FEN_SIZE = 256 };

typedef struct {
    orrery_pgn_reader *reader;
    PyObject *read; // borrowed for one call, so that a capsule is in no cycle that the collector cannot see
    bool is_busy;
} Reader;

static size_t read_bytes(char *buffer, size_t size, void *context) {
    const Reader *reader = context;
    PyObject *bytes = PyErr_Occurred() ? NULL : PyObject_CallFunction(reader->read, "n", (Py_ssize_t)size);
    char *start;
    Py_ssize_t length = 0;
    if (bytes && PyBytes_AsStringAndSize(bytes, &start, &length) == 0 && (size_t)length <= size)
        memcpy(buffer, start, (size_t)length);
    else if (!PyErr_Occurred())
        PyErr_SetString(PyExc_ValueError, "read() gave more than it was asked for");
    Py_XDECREF(bytes);
    return PyErr_Occurred() ? 0 : (size_t)length;
}

static void free_reader(PyObject *capsule) {
    Reader *reader = PyCapsule_GetPointer(capsule, READER);
    orrery_pgn_reader_free(reader->reader);
    free(reader);
}

FUNCTION(reader_new) {
    orrery_pgn_reader_options options = {.size = sizeof options, .read = read_bytes};
    if (!PyArg_ParseTuple(arguments, "O&z", to_rules, &options.rules, &options.letters))
        return NULL;
    Reader *reader = calloc(1, sizeof *reader);
    PyObject *capsule = reader ? PyCapsule_New(reader, READER, free_reader) : PyErr_NoMemory();
    if (!capsule) {
        free(reader);
        return NULL;
    }
    options.context = reader;
    orrery_status status = orrery_pgn_reader_new(&reader->reader, &options);
    if (status == ORRERY_OK)
        return capsule;
    Py_DECREF(capsule);
    return refuse(status, NULL, NULL);
}

static void add_item(const orrery_item *item, const orrery_position *position, void *context) {
    PyObject **items = context;
    if (!*items)
        return;
    PyObject *value = item->kind == ORRERY_ITEM_MOVE ? uci_of(orrery_position_rules(position), item->move)
                      : item->kind == ORRERY_ITEM_COMMENT ? PyUnicode_FromString(item->comment)
                                                          : PyUnicode_FromFormat("%d", item->mark);
    append(items, Py_BuildValue("iN", item->kind, value));
}

// The game's name and then each option as it was given, which the canonical ruleset would put in order.
static PyObject *ruleset_parts(const orrery_rules *rules) {
    const char *variant = orrery_rules_text(rules, ORRERY_RULES_NAME);
    PyObject *parts = Py_BuildValue("[s]", variant);
    const orrery_option *option;
    for (size_t i = 0; parts && (option = orrery_variant_option(variant, i)); i++)
        append(&parts, PyUnicode_FromFormat("%s=%s", option->name, orrery_rules_option(rules, option->name)));
    return parts;
}

static PyObject *record_as_tuple(const orrery_record *record, const orrery_report *report) {
    orrery_position *start;
    if (orrery_position_copy(&start, orrery_record_position(record)))
        return PyErr_NoMemory();
    while (orrery_position_unmake(start))
        continue;
    char fen[FEN_SIZE];
    orrery_position_fen(fen, sizeof fen, start);
    orrery_position_free(start);

    PyObject *tags = Py_BuildValue("[(ss)]", "Result", orrery_record_tag(record, "Result"));
    const char *name;
    for (size_t i = 0; tags && (name = orrery_record_tag_name(record, i)); i++)
        append(&tags, Py_BuildValue("ss", name, orrery_record_tag(record, name)));
    PyObject *items = tags ? PyList_New(0) : NULL;
    if (orrery_record_walk(record, add_item, (void *)&items)) {
        Py_CLEAR(items);
        PyErr_NoMemory();
    }
    const orrery_rules *rules = orrery_position_rules(orrery_record_position(record));
    return Py_BuildValue("NsNNN", items ? ruleset_parts(rules) : NULL, fen, tags, items,
                         items ? notes_of(report, NULL) : NULL);
}

FUNCTION(read_game) {
    PyObject *capsule, *read;
    Reader *reader;
    if (!PyArg_ParseTuple(arguments, "OO", &capsule, &read) ||
        !(reader = PyCapsule_GetPointer(capsule, READER)) || !claim(&reader->is_busy))
        return NULL;
    reader->read = read;
    orrery_record *record = NULL;
    orrery_report *report = new_report();
    orrery_status status = report ? orrery_pgn_read(&record, reader->reader, report) : ORRERY_NO_MEMORY;
    reader->is_busy = false;
    PyObject *game = PyErr_Occurred() ? NULL
                     : status         ? refuse(status, report, NULL)
                     : record         ? record_as_tuple(record, report)
                                      : Py_NewRef(Py_None);
    orrery_record_free(record);
    orrery_report_free(report);
    return game;
}

// Each of these two is false with an exception set.
typedef bool Adder(orrery_record *record, PyObject *pair, orrery_report *report);

static bool add_tag(orrery_record *record, PyObject *pair, orrery_report *report) {
    const char *name, *value;
    if (!PyArg_Parse(pair, "(ss)", &name, &value))
        return false;
    orrery_status status = orrery_record_set_tag(record, name, value, report);
    return status == ORRERY_OK || refuse(status, report, NULL);
}

static bool add_to_movetext(orrery_record *record, PyObject *pair, orrery_report *report) {
    int kind;
    const char *value;
    if (!PyArg_Parse(pair, "(is)", &kind, &value))
        return false;
    orrery_item item = {.size = sizeof item, .kind = (orrery_item_kind)kind, .comment = value};
    if (kind == ORRERY_ITEM_MOVE && !(item.move = find_move(orrery_record_cursor(record), value)))
        return false;
    long mark = kind == ORRERY_ITEM_MARK ? strtol(value, NULL, 10) : 0;
    item.mark = mark < 0 || mark > INT_MAX ? -1 : (int)mark;
    orrery_status status = orrery_record_add(record, &item, report);
    return status == ORRERY_OK || refuse(status, report, NULL);
}

static bool add_all(orrery_record *record, PyObject *pairs, Adder *add, orrery_report *report) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(pairs); i++)
        if (!add(record, PyTuple_GetItem(pairs, i), report))
            return false;
    return true;
}

static size_t write_pgn(char *out, size_t size, const void *record) {
    return orrery_record_pgn(out, size, record);
}

FUNCTION(write_game) {
    const orrery_position *start;
    PyObject *tags, *items;
    orrery_record *record;
    if (!PyArg_ParseTuple(arguments, "O&O!O!", to_position, &start, &PyTuple_Type, &tags, &PyTuple_Type,
                          &items))
        return NULL;
    if (orrery_record_new(&record, start))
        return PyErr_NoMemory();
    orrery_report *report = new_report();
    bool is_whole =
        report && add_all(record, tags, add_tag, report) && add_all(record, items, add_to_movetext, report);
    PyObject *text = is_whole ? written(write_pgn, record) : NULL;
    orrery_report_free(report);
    orrery_record_free(record);
    return text;
}

PyMethodDef pgn_methods[] = {METHOD(reader_new), METHOD(read_game), METHOD(write_game), {0}};
