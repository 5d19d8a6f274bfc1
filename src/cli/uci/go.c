// `go`: reads the limits of a search. The client waits for an answer, so a bad word is reported and skipped.
#include "lines.h"
#include "uci.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define YEAR_MS (INT64_C(366) * 24 * 60 * 60 * 1000)

// For a search that was meant to end by itself, and is left without a limit.
enum { FALLBACK_MS = 1000 };

enum { DEPTH, MATE, NODES, MOVETIME, WTIME, BTIME, WINC, BINC, MOVESTOGO, PERFT, LIMIT_COUNT };

// Clients send 0 for "at once", and a clock that has run out as a negative time, so most values are brought
// into their range. The library would take a limit of 0 for none.
static const struct {
    const char *name;
    int64_t least, most;
    bool may_be_negative;
} limit_rules[LIMIT_COUNT] = {
    [DEPTH] = {"depth", 1, 1000, false},         [MATE] = {"mate", 1, 500, false},
    [NODES] = {"nodes", 1, INT64_MAX, false},    [MOVETIME] = {"movetime", 1, YEAR_MS, true},
    [WTIME] = {"wtime", 1, YEAR_MS, true},       [BTIME] = {"btime", 1, YEAR_MS, true},
    [WINC] = {"winc", 0, YEAR_MS, true},         [BINC] = {"binc", 0, YEAR_MS, true},
    [MOVESTOGO] = {"movestogo", 0, 1000, false}, [PERFT] = {"perft", 1, ORRERY_MAX_PERFT_DEPTH, false},
};

// A `go` line, as far as it has been read.
typedef struct {
    int64_t values[LIMIT_COUNT];
    bool infinite, ponder, has_searchmoves;
    bool expects_an_end; // it has a limit, or a bad word that may have been one
    orrery_move *moves;  // has room for every legal move
    size_t move_count;
} GoLine;

// LIMIT_COUNT if there is none of that name.
static int find_limit(const char *name) {
    int limit = 0;
    while (limit < LIMIT_COUNT && strcmp(name, limit_rules[limit].name) != 0)
        limit++;
    return limit;
}

// Scripts that count in seconds send times such as 1000.0.
static void drop_fraction(const char *name, char *text) {
    char *point = strchr(text, '.');
    if (point && point[1 + strspn(point + 1, "0123456789")] == '\0') {
        inform("go: %s takes a whole number, so the fraction of '%.40s' is dropped", name, text);
        *point = '\0';
    }
}

static void read_limit(int64_t values[LIMIT_COUNT], int limit, char *text) {
    const char *name = limit_rules[limit].name;
    drop_fraction(name, text);
    bool negative = limit_rules[limit].may_be_negative && text[0] == '-';
    int64_t least = limit_rules[limit].least, most = limit_rules[limit].most;
    uint64_t value = 0;
    if (!read_digits(&value, text + negative)) {
        inform("go: %s takes a whole number, not '%.40s'", name, text);
    } else if (limit == PERFT && (value < (uint64_t)least || value > (uint64_t)most)) {
        // A count to another depth than the one asked for would be a wrong answer.
        inform("go: perft takes a depth from %" PRId64 " to %" PRId64, least, most);
    } else if (negative || value < (uint64_t)least) {
        values[limit] = least;
    } else {
        values[limit] = value > (uint64_t)most ? most : (int64_t)value;
    }
}

static void read_search_move(GoLine *go, Uci *uci, const char *text) {
    orrery_move move = ORRERY_NO_MOVE;
    if (orrery_move_read(&move, uci->position, text, uci->report) != ORRERY_OK) {
        char prefix[64];
        snprintf(prefix, sizeof prefix, "go: searchmoves, '%.40s'", text);
        inform_of(prefix, uci->report);
        go->expects_an_end = true;
        return;
    }
    for (size_t i = 0; i < go->move_count; i++)
        if (go->moves[i] == move)
            return;
    go->moves[go->move_count++] = move;
}

static bool is_keyword(const char *word) {
    return find_limit(word) < LIMIT_COUNT || strcmp(word, "infinite") == 0 || strcmp(word, "ponder") == 0 ||
           strcmp(word, "searchmoves") == 0;
}

// Reads a keyword with its arguments, which run to the next keyword at most, and returns the word after them.
static char *read_clause(GoLine *go, Uci *uci, const char *keyword, char **words) {
    char *next = take_word(words);
    int limit = find_limit(keyword);
    if (limit < LIMIT_COUNT) {
        go->expects_an_end = true;
        if (*next && !is_keyword(next)) {
            read_limit(go->values, limit, next);
            return take_word(words);
        }
        inform("go: %s takes a whole number, and has none", keyword);
    } else if (strcmp(keyword, "searchmoves") == 0) {
        go->has_searchmoves = true;
        for (; *next && !is_keyword(next); next = take_word(words))
            if (!uci->position_refused)
                read_search_move(go, uci, next);
    } else if (strcmp(keyword, "infinite") == 0) {
        go->infinite = true;
    } else if (strcmp(keyword, "ponder") == 0) {
        go->ponder = true;
    } else {
        inform("go: unknown limit '%.40s'", keyword);
        go->expects_an_end = true;
    }
    return next;
}

static void settle_conflicts(GoLine *go) {
    if (go->values[PERFT] && (go->has_searchmoves || go->ponder || go->infinite)) {
        inform("go: perft does not go with searchmoves, ponder or infinite, so they are skipped");
        go->ponder = go->infinite = false;
    } else if (go->has_searchmoves && go->move_count == 0) {
        inform("go: searchmoves has no legal move, so every move is searched");
        go->expects_an_end = true;
    }
}

static SearchRequest request_of(const GoLine *go, const Uci *uci) {
    const int64_t *values = go->values;
    bool white = orrery_position_turn(uci->position) == ORRERY_WHITE;
    int64_t clock_ms = values[white ? WTIME : BTIME];
    orrery_search_options limits = {
        .size = sizeof limits,
        .level = uci->spins[SKILL_LEVEL],
        .seed = (uint64_t)monotonic_ms(NULL), // or a lower level would play the same game every time
        .depth = (int)values[DEPTH],
        .mate = (int)values[MATE],
        .nodes = (uint64_t)values[NODES],
        .move_time_ms = values[MOVETIME],
        .on_clock = clock_ms > 0,
        .clock_ms = clock_ms,
        .increment_ms = values[white ? WINC : BINC],
        .moves_to_go = (int)values[MOVESTOGO],
        .overhead_ms = uci->spins[MOVE_OVERHEAD],
        .moves = go->moves,
        .move_count = go->move_count,
        .lines = uci->spins[MULTI_PV],
        .hand_made = !uci->uses_network,
    };
    return (SearchRequest){.limits = limits,
                           .perft_depth = (unsigned)values[PERFT],
                           .refused = uci->position_refused,
                           .infinite = go->infinite,
                           .ponder = go->ponder};
}

void uci_go(Uci *uci, char *words) {
    // One to spare, as an allocation of nothing may come back as NULL.
    size_t room = orrery_position_moves(NULL, 0, uci->position) + 1;
    GoLine go = {.moves = allocated(calloc(room, sizeof(orrery_move)))};
    for (const char *word = take_word(&words); *word;)
        word = read_clause(&go, uci, word, &words);
    if (uci->position_refused)
        inform("go: the last position was refused, so there is nothing to search");
    else
        settle_conflicts(&go);

    SearchRequest request = request_of(&go, uci);
    if (go.expects_an_end && !go.infinite && !has_a_limit(&request)) {
        inform("go: no limit applies, so the search takes %d ms", FALLBACK_MS);
        request.limits.move_time_ms = FALLBACK_MS;
    }
    search_start(&uci->search, uci->engine, uci->position, &request);
    free(go.moves);
}
