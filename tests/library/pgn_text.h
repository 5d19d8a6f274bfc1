// Reads PGN from memory, and gathers all that comes of it.
#ifndef TESTS_LIBRARY_PGN_TEXT_H
#define TESTS_LIBRARY_PGN_TEXT_H

#include <orrery/orrery.h>

typedef struct {
    int games; // that were read
    int failures;
    orrery_status last_failure;
    char pgn[1 << 15];   // the games that fit, as canonical PGN
    char notes[1 << 14]; // "LINE: SENTENCE", a line each, as many as fit
} pgn_outcome;

// The reader gets `chunk` bytes at a time. The outcome lasts until the next call.
const pgn_outcome *read_pgn_bytes(const char *bytes, size_t length, size_t chunk);
const pgn_outcome *read_pgn(const char *text);

// The first game, which must be sound, for the caller to free.
orrery_record *read_record(const char *text);

#endif
