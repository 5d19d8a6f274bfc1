// Solved endings: the distance to mate of every position with up to four pieces on one board, or three on
// several. Distances ignore repetition and the fifty-move rule.
#ifndef ORRERY_TABLES_H
#define ORRERY_TABLES_H

#include <orrery/engine.h>

// The tables of one game with its settings. Any number of threads may probe or search with them at once, but
// the other calls need them to themselves.
typedef struct orrery_tables orrery_tables;

// Where the files are kept, one for each ending. Without `read` and `write`, tables last until they are
// freed. With them none stays in memory: a probe reads one block of a file.
typedef struct {
    size_t size;

    // Returns how many bytes there were, or -1 if there is no such file. It is called on every thread that
    // probes, as is `on_damage`.
    ptrdiff_t (*read)(void *out, size_t size, size_t ending, size_t offset, void *context);

    // Replaces a whole file. If it answers false, the table stays in memory.
    bool (*write)(size_t ending, const void *bytes, size_t size, void *context);

    // Says why a file cannot be used. It counts as missing from then on.
    void (*on_damage)(size_t ending, const char *sentence, void *context);
    void *context;
} orrery_tables_options;

// Reads nothing yet. `options` may be NULL; its callbacks are kept.
ORRERY_API orrery_status orrery_tables_new(orrery_tables **out, const orrery_rules *rules,
                                           const orrery_tables_options *options);
ORRERY_API void orrery_tables_free(orrery_tables *tables);

// Whether these are the tables of that game and those settings.
ORRERY_API bool orrery_tables_suit(const orrery_tables *tables, const orrery_rules *rules);

// The names of the endings, such as "KQvKR", from index 0 until NULL. Each comes after all that it can turn
// into. Those in which nobody can mate need no table, and are left out. The tables own the text. An `ending`
// elsewhere is such an index, which may differ between versions: name a file by the name.
ORRERY_API const char *orrery_tables_ending_name(const orrery_tables *tables, size_t index);

#define ORRERY_TABLES_LEVEL 8

// Lends the engine tables, or NULL for none, for the searches that it starts from now on. They are used from
// ORRERY_TABLES_LEVEL up, where they suit the position, and must outlive those searches.
ORRERY_API void orrery_engine_use_tables(orrery_engine *engine, orrery_tables *tables);

// New outcomes are only appended.
typedef enum {
    ORRERY_PROBE_WIN,
    ORRERY_PROBE_DRAW,
    ORRERY_PROBE_LOSS,
    ORRERY_PROBE_MISSING,  // a table has yet to be built
    ORRERY_PROBE_TOO_MANY, // pieces
    ORRERY_PROBE_UNMOVED,  // no table holds a castling right or, pawns aside, a first move
} orrery_probe_outcome;

typedef struct {
    size_t size;
    orrery_probe_outcome outcome; // for the side to move
    int moves;                    // to mate; 0 in checkmate
    orrery_move best;             // the quickest win, the longest defence, or a move that keeps the draw
} orrery_probe;

// ORRERY_BAD_ARGUMENT unless the tables suit the position.
ORRERY_API orrery_status orrery_tables_probe(orrery_probe *out, orrery_tables *tables,
                                             const orrery_position *position);

// Few enough positions to solve in some seconds, and enough for any ending of three pieces.
#define ORRERY_QUICK_POSITIONS 30000000

typedef struct {
    size_t size;
    const orrery_position *position; // build what a probe of this needs; if NULL, the ending below
    size_t ending;
    int threads;            // 0 for 1. More are used only where the platform has threads.
    int max_pieces;         // this and the next: ORRERY_TOO_LARGE past it; 0 for no limit
    uint64_t max_positions; // in all the tables that are missing
} orrery_build_options;

// Prepares to build a table and all that it rests on, except those whose files are whole. A table that an
// earlier build left unfinished is taken up where it was.
ORRERY_API orrery_status orrery_tables_start(orrery_tables *tables, const orrery_build_options *options);

// Works on about `slice_positions` more positions, or to the end if that is 0. To stop, call it no more.
// ORRERY_TOO_LARGE if a mate takes more than 126 moves.
ORRERY_API orrery_status orrery_tables_run(bool *done, orrery_tables *tables, uint64_t slice_positions);

// From 0 to 1.
ORRERY_API double orrery_tables_progress(const orrery_tables *tables);

// The positions of an ending with one side to move, each image under a symmetry counted.
typedef struct {
    size_t size;
    uint64_t legal;
    uint64_t won;
    uint64_t lost;
    int longest;              // the most moves that a win takes
    orrery_position *example; // of such a win, for the caller to free; NULL if there is none
} orrery_census;

// This and the next: ORRERY_INVALID if a table that is needed is missing.
ORRERY_API orrery_status orrery_tables_census(orrery_census *out, orrery_tables *tables, size_t ending,
                                              orrery_colour turn);

// Counts the entries that differ from the best of their successors, looking at one in `every`.
ORRERY_API orrery_status orrery_tables_check(uint64_t *faults, orrery_tables *tables, size_t ending,
                                             unsigned every);

#endif
