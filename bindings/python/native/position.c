// Rulesets, positions and moves.
#include "native.h"

#define RULES "orrery.rules"
#define POSITION "orrery.position"

// A square has fewer attackers than there are pieces, and no game has this many moves in a position.
enum { MOST_ATTACKERS = 32, MOST_MOVES = 2048, TEXT_SIZE = 256 };

int to_rules(PyObject *capsule, void *out) {
    return (*(void **)out = PyCapsule_GetPointer(capsule, RULES)) != NULL;
}

int to_position(PyObject *capsule, void *out) {
    return (*(void **)out = PyCapsule_GetPointer(capsule, POSITION)) != NULL;
}

static void free_rules(PyObject *capsule) {
    orrery_rules_free(PyCapsule_GetPointer(capsule, RULES));
}

static void free_position(PyObject *capsule) {
    orrery_position_free(PyCapsule_GetPointer(capsule, POSITION));
}

PyObject *position_capsule(orrery_position *position) {
    PyObject *capsule = PyCapsule_New(position, POSITION, free_position);
    if (!capsule)
        orrery_position_free(position);
    return capsule;
}

static PyObject *marked_cells(const orrery_rules *rules, unsigned mark) {
    PyObject *cells = PyList_New(0);
    for (orrery_cell cell = 0; cells && cell < 64 * orrery_rules_levels(rules); cell++)
        if (orrery_rules_marks(rules, cell) & mark)
            append(&cells, PyLong_FromLong(cell));
    return cells;
}

FUNCTION(rules_new) {
    const char *text;
    orrery_report *report;
    if (!PyArg_ParseTuple(arguments, "s", &text) || !(report = new_report()))
        return NULL;
    orrery_rules *rules = NULL;
    orrery_status status = orrery_rules_parse(&rules, text, report);
    PyObject *capsule = status ? refuse(status, report, NULL) : PyCapsule_New(rules, RULES, free_rules);
    orrery_report_free(report);
    if (!capsule) {
        orrery_rules_free(rules);
        return NULL;
    }
    return Py_BuildValue("NsssiNN", capsule, orrery_rules_text(rules, ORRERY_RULES_NAME),
                         orrery_rules_text(rules, ORRERY_RULES_RULESET),
                         orrery_rules_text(rules, ORRERY_RULES_START_FEN), orrery_rules_levels(rules),
                         marked_cells(rules, ORRERY_MARK_STAR), marked_cells(rules, ORRERY_MARK_KING_SQUARE));
}

FUNCTION(position_new) {
    const orrery_rules *rules;
    const char *text;
    orrery_report *report;
    if (!PyArg_ParseTuple(arguments, "O&z", to_rules, &rules, &text) || !(report = new_report()))
        return NULL;
    orrery_position *position;
    orrery_status status = orrery_position_new(&position, rules, text, report);
    PyObject *capsule = status ? refuse(status, report, NULL) : position_capsule(position);
    orrery_report_free(report);
    return capsule;
}

FUNCTION(copy) {
    orrery_position *position, *made;
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    return orrery_position_copy(&made, position) ? PyErr_NoMemory() : position_capsule(made);
}

FUNCTION(fen) {
    const orrery_position *position;
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    char text[TEXT_SIZE];
    orrery_position_fen(text, sizeof text, position);
    return PyUnicode_FromString(text);
}

FUNCTION(state) {
    const orrery_position *position;
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    return Py_BuildValue("NiiK", PyBool_FromLong(orrery_position_turn(position) == ORRERY_WHITE),
                         orrery_position_move_number(position), orrery_position_check(position),
                         (unsigned long long)orrery_position_hash(position));
}

FUNCTION(pieces) {
    const orrery_position *position;
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    PyObject *list = PyList_New(0);
    for (orrery_cell cell = 0; list && cell < 64 * orrery_rules_levels(orrery_position_rules(position));
         cell++)
        if (orrery_position_piece(position, cell))
            append(&list, Py_BuildValue("iCi", cell, orrery_position_piece(position, cell),
                                        orrery_position_unmoved(position, cell)));
    return list;
}

FUNCTION(attackers) {
    const orrery_position *position;
    int by_white, cell;
    if (!PyArg_ParseTuple(arguments, "O&pi", to_position, &position, &by_white, &cell))
        return NULL;
    orrery_cell cells[MOST_ATTACKERS];
    return cell_list(cells, orrery_position_attackers(cells, MOST_ATTACKERS, position, cell,
                                                      by_white ? ORRERY_WHITE : ORRERY_BLACK));
}

// `known` holds the object for each of the library's move numbers, and `make` makes one that it lacks from
// the UCI. Listing moves is most of a playout's work, and so allocates no text.
FUNCTION(legal_moves) {
    const orrery_position *position;
    PyObject *known, *make;
    if (!PyArg_ParseTuple(arguments, "O&O!O", to_position, &position, &PyDict_Type, &known, &make))
        return NULL;
    orrery_move moves[MOST_MOVES];
    size_t count = orrery_position_moves(moves, MOST_MOVES, position);
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count && i < MOST_MOVES; i++) {
        PyObject *number = PyLong_FromUnsignedLong(moves[i]);
        PyObject *move = number ? Py_XNewRef(PyDict_GetItem(known, number)) : NULL;
        if (number && !move) {
            move = PyObject_CallFunction(make, "N", uci_of(orrery_position_rules(position), moves[i]));
            if (move && PyDict_SetItem(known, number, move) < 0)
                Py_CLEAR(move);
        }
        Py_XDECREF(number);
        append(&list, move);
    }
    return list;
}

FUNCTION(read_move) {
    const orrery_position *position;
    const char *text, *letters;
    orrery_report *report;
    if (!PyArg_ParseTuple(arguments, "O&sz", to_position, &position, &text, &letters) ||
        !(report = new_report()))
        return NULL;
    orrery_move move;
    orrery_status status = orrery_move_read_in(&move, position, text, letters, report);
    const orrery_rules *rules = orrery_position_rules(position);
    PyObject *uci = status ? refuse(status, report, rules) : uci_of(rules, move);
    orrery_report_free(report);
    return uci;
}

// Reads a position and one of its legal moves.
static orrery_move parse_move(PyObject *arguments, orrery_position **position) {
    const char *uci;
    return PyArg_ParseTuple(arguments, "O&s", to_position, position, &uci) ? find_move(*position, uci)
                                                                           : ORRERY_NO_MOVE;
}

FUNCTION(push) {
    orrery_position *position;
    orrery_move move = parse_move(arguments, &position);
    if (!move)
        return NULL;
    return orrery_position_make(position, move) ? PyErr_NoMemory() : Py_NewRef(Py_None);
}

FUNCTION(pop) {
    orrery_position *position;
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    orrery_position_unmake(position);
    Py_RETURN_NONE;
}

FUNCTION(san) {
    orrery_position *position;
    orrery_move move = parse_move(arguments, &position);
    if (!move)
        return NULL;
    char text[TEXT_SIZE];
    orrery_move_san(text, sizeof text, position, move);
    return PyUnicode_FromString(text);
}

FUNCTION(describe) {
    orrery_position *position;
    orrery_move move = parse_move(arguments, &position);
    if (!move)
        return NULL;
    orrery_move_info info = {.size = sizeof info};
    orrery_move_describe(&info, position, move);
    orrery_message *message;
    if (orrery_move_message(&message, position, move))
        return PyErr_NoMemory();
    PyObject *facts =
        Py_BuildValue("iiis", info.landing, info.captured_on, info.rook_from, orrery_message_text(message));
    orrery_message_free(message);
    return facts;
}

static void add_route(const orrery_route *route, void *context) {
    PyObject **list = context;
    if (*list)
        append(list,
               Py_BuildValue("Nis", cell_list(route->cells, route->length), route->transfer, route->way));
}

// Of a move, or without one of the check.
FUNCTION(routes) {
    const orrery_position *position;
    const char *uci;
    orrery_move move = ORRERY_NO_MOVE;
    if (!PyArg_ParseTuple(arguments, "O&z", to_position, &position, &uci) ||
        (uci && !(move = find_move(position, uci))))
        return NULL;
    // Making a Python object can run any finalizer, which might change the position in mid-visit.
    orrery_position *own;
    if (orrery_position_copy(&own, position))
        return PyErr_NoMemory();
    PyObject *list = PyList_New(0);
    if (uci)
        orrery_move_routes(own, move, add_route, (void *)&list);
    else
        orrery_check_routes(own, add_route, (void *)&list);
    orrery_position_free(own);
    return list;
}

FUNCTION(standing) {
    const orrery_position *position;
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    orrery_ending ending = orrery_position_standing(position);
    return ending == ORRERY_ONGOING ? Py_NewRef(Py_None) : PyUnicode_FromString(orrery_ending_name(ending));
}

FUNCTION(drawing_move) {
    const orrery_position *position;
    orrery_move move;
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    if (orrery_position_drawing_move(&move, position))
        return PyErr_NoMemory();
    return move ? uci_of(orrery_position_rules(position), move) : Py_NewRef(Py_None);
}

typedef struct {
    const orrery_position *position;
    orrery_diagram_options options;
} Diagram;

static size_t write_svg(char *out, size_t size, const void *subject) {
    const Diagram *diagram = subject;
    return orrery_position_svg(out, size, diagram->position, &diagram->options);
}

FUNCTION(svg) {
    Diagram diagram = {.options = {.size = sizeof diagram.options}};
    int from_white;
    if (!PyArg_ParseTuple(arguments, "O&pz", to_position, &diagram.position, &from_white,
                          &diagram.options.caption))
        return NULL;
    diagram.options.from_black = !from_white;
    if (write_svg(NULL, 0, &diagram) == 0)
        return PyErr_Format(PyExc_ValueError, "a caption may have %d bytes", ORRERY_MAX_CAPTION);
    return written(write_svg, &diagram);
}

PyMethodDef position_methods[] = {METHOD(rules_new),    METHOD(position_new), METHOD(copy),
                                  METHOD(fen),          METHOD(state),        METHOD(pieces),
                                  METHOD(attackers),    METHOD(legal_moves),  METHOD(read_move),
                                  METHOD(push),         METHOD(pop),          METHOD(san),
                                  METHOD(describe),     METHOD(routes),       METHOD(standing),
                                  METHOD(drawing_move), METHOD(svg),          {0}};
