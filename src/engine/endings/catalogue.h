// The endings of a game, and where the table of each is to be had.
#ifndef ORRERY_ENGINE_ENDINGS_CATALOGUE_H
#define ORRERY_ENGINE_ENDINGS_CATALOGUE_H

#include "engine/endings/layout.h"

#include <orrery/tables.h>

typedef struct orrery_tables Tables;
typedef struct Solver Solver;

// Ten kinds of man, alone or in pairs.
enum { MOST_ENDINGS = 10 + 55 };

typedef enum { FILE_UNTRIED, FILE_MISSING, FILE_OPENED, FILE_WHOLE } FileState;

typedef struct {
    char name[8];
    Piece men[MOST_MEN];
    Layout layout;
    uint8_t *values; // NULL unless the table is in memory
    _Atomic FileState file;
    _Atomic uint64_t header_checksum; // the header's checksum, once the file is opened
} Ending;

typedef struct {
    Ending *ending; // NULL where nobody can mate
    bool exchanged; // the table has the colours the other way round
    bool known;
} MaterialEntry;

typedef struct {
    bool wanted[MOST_ENDINGS];
    Solver *solver; // of the table being built
    int threads;
    uint64_t positions;
    uint64_t positions_done; // in finished tables
} Build;

struct orrery_tables {
    Rules *rules;
    orrery_tables_options store;
    Shape shape;
    int most_pieces;
    MaterialEntry by_material[PIECE_CODES][PIECE_CODES]; // by the men, in either order
    Build build;
    size_t count;
    Ending endings[MOST_ENDINGS];
};

HOT Piece other_colour(Piece piece) {
    return piece ? make_piece(!colour_of(piece), role_of(piece)) : NO_PIECE;
}

HOT size_t number_of(const Tables *tables, const Ending *ending) {
    return (size_t)(ending - tables->endings);
}

// Marks an ending and its subendings: every one that captures and promotions can turn it into.
void mark_with_subendings(bool marks[MOST_ENDINGS], const Tables *tables, const Ending *ending);

#endif
