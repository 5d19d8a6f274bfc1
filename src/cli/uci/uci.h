// The UCI engine's state and its commands. Only the thread that reads the input touches a `Uci`.
#ifndef ORRERY_CLI_UCI_UCI_H
#define ORRERY_CLI_UCI_UCI_H

#include "search.h"

// The options that take a number.
typedef enum { HASH, THREADS, MULTI_PV, SKILL_LEVEL, MOVE_OVERHEAD, SPIN_COUNT } Spin;

// How UCI spells an empty string.
#define NO_NETWORK_FILE "<empty>"

typedef struct {
    void *bytes; // NULL for none
    size_t size;
} NetworkBytes;

typedef struct {
    // By game, so that each keeps its settings while another is chosen. Each is NULL until it is needed.
    orrery_rules **rulesets;
    const orrery_rules *rules; // the chosen one
    orrery_position *position;
    bool position_refused; // the client means another position, so this one must not be searched
    orrery_engine *engine;
    orrery_report *report;
    int spins[SPIN_COUNT];
    bool uses_network;
    NetworkBytes network; // kept for the next engine, which a new Hash or Threads brings
    Search search;
} Uci;

// Each takes the rest of its line, which it may overwrite.
void uci_set_option(Uci *uci, char *words);
void uci_set_position(Uci *uci, char *words);
void uci_go(Uci *uci, char *words);

void uci_set_network(Uci *uci, const char *path);

// Sets the rules, the position, the engine and the options to their defaults.
void uci_apply_defaults(Uci *uci);
void uci_list_options(void);

#endif
