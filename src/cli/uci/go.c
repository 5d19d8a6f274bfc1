// `go`: reads the limits of a search.
#include "lines.h"
#include "uci.h"

#include <inttypes.h>
#include <string.h>

#define YEAR_MS (INT64_C(366) * 24 * 60 * 60 * 1000)

enum { DEPTH, MATE, NODES, MOVETIME, WTIME, BTIME, WINC, BINC, MOVESTOGO, PERFT, LIMIT_COUNT };

// Clients send 0 for "at once", and a clock that has run out as a negative time, so most values are brought
// into their range. The library would take a limit of 0 for none.
static const struct {
    const char *name;
    int64_t least, most;
    bool may_be_negative;
} limit_rules[LIMIT_COUNT] = {
    [DEPTH] = {"depth", 1, 1000, false},         [MATE] = {"mate", 1, 500, false},
    [NODES] = {"nodes", 1, INT64_MAX, false},    [MOVETIME] = {"movetime", 1, YEAR_MS, false},
    [WTIME] = {"wtime", 1, YEAR_MS, true},       [BTIME] = {"btime", 1, YEAR_MS, true},
    [WINC] = {"winc", 0, YEAR_MS, false},        [BINC] = {"binc", 0, YEAR_MS, false},
    [MOVESTOGO] = {"movestogo", 0, 1000, false}, [PERFT] = {"perft", 1, ORRERY_MAX_PERFT_DEPTH, false},
};

static bool read_limit(int64_t values[LIMIT_COUNT], const char *name, const char *text) {
    int limit = 0;
    while (limit < LIMIT_COUNT && strcmp(name, limit_rules[limit].name) != 0)
        limit++;
    if (limit == LIMIT_COUNT) {
        inform("go: unknown limit '%.40s'", name);
        return false;
    }

    bool negative = limit_rules[limit].may_be_negative && text[0] == '-';
    uint64_t value = 0;
    if (!read_digits(&value, text + negative)) {
        inform("go: %s takes a whole number, not '%.40s'", name, text);
        return false;
    }
    int64_t least = limit_rules[limit].least, most = limit_rules[limit].most;
    if (negative || value < (uint64_t)least)
        values[limit] = least;
    else
        values[limit] = value > (uint64_t)most ? most : (int64_t)value;

    // A count to another depth than the one asked for would be a wrong answer.
    if (limit == PERFT && (uint64_t)values[limit] != value) {
        inform("go: perft takes a depth from %" PRId64 " to %" PRId64, least, most);
        return false;
    }
    return true;
}

void uci_go(Uci *uci, char *words) {
    int64_t values[LIMIT_COUNT] = {0};
    SearchRequest request = {0};
    while (*words) {
        const char *name = take_word(&words);
        if (strcmp(name, "infinite") == 0)
            request.infinite = true;
        else if (!read_limit(values, name, take_word(&words)))
            return;
    }

    bool white = orrery_position_turn(uci->position) == ORRERY_WHITE;
    int64_t clock_ms = values[white ? WTIME : BTIME];
    request.perft_depth = (unsigned)values[PERFT];
    request.limits = (orrery_search_options){
        .size = sizeof request.limits,
        .level = uci->level,
        .seed = (uint64_t)monotonic_ms(NULL), // or a lower level would play the same game every time
        .depth = (int)(values[DEPTH] ? values[DEPTH] : 2 * values[MATE]),
        .nodes = (uint64_t)values[NODES],
        .move_time_ms = values[MOVETIME],
        .on_clock = clock_ms > 0,
        .clock_ms = clock_ms,
        .increment_ms = values[white ? WINC : BINC],
        .moves_to_go = (int)values[MOVESTOGO],
    };
    search_start(&uci->search, uci->engine, uci->position, &request);
}
