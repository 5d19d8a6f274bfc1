// The small values that every other header uses.
#ifndef ORRERY_BASE_H
#define ORRERY_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define ORRERY_API extern "C" __attribute__((visibility("default")))
#else
#define ORRERY_API __attribute__((visibility("default")))
#endif

// New codes are only appended.
typedef enum {
    ORRERY_OK,
    ORRERY_NO_MEMORY,
    ORRERY_BAD_ARGUMENT, // a mistake in the calling program, such as a struct without its size
    ORRERY_MALFORMED,    // text that cannot be read as what was asked for
    ORRERY_INVALID,      // a set-up or setting that can be read, but that the rules refuse
    ORRERY_ILLEGAL,      // a move or an action that is not allowed now
    ORRERY_AMBIGUOUS,    // text that fits several legal moves
    ORRERY_TOO_LARGE,    // input past a stated limit
} orrery_status;

typedef enum { ORRERY_NOBODY = -1, ORRERY_WHITE, ORRERY_BLACK } orrery_colour;

// level * 64 + rank * 8 + file, each counted from 0. Space's levels A, B and C are 0, 1 and 2; the other
// games have level 0 alone.
typedef int orrery_cell;
#define ORRERY_NO_CELL (-1)

// A move has meaning only in the position that it came from. Compare moves with ==, and store them as text.
typedef uint32_t orrery_move;
#define ORRERY_NO_MOVE 0u

// The library's version, such as "1.2.0"; static.
ORRERY_API const char *orrery_version(void);

#endif
