// Reading PGN as people save and type it, one game at a time and in bounded memory. docs/pgn.md has what is
// accepted, and the limits.
#ifndef ORRERY_PGN_H
#define ORRERY_PGN_H

#include <orrery/position.h>

typedef struct orrery_pgn_reader orrery_pgn_reader;

// One game as it was recorded: its tags, moves, variations, comments and marks.
typedef struct orrery_record orrery_record;

typedef struct {
    size_t size;

    // Fills `buffer` with up to `size` more bytes, and returns their number: 0 at the end.
    size_t (*read)(char *buffer, size_t size, void *context);
    void *context;

    // For games without a Variant tag, and for the settings that a game of this variant does not name. NULL
    // for orthodox chess.
    const orrery_rules *rules;
} orrery_pgn_options;

ORRERY_API orrery_status orrery_pgn_reader_new(orrery_pgn_reader **out, const orrery_pgn_options *options);
ORRERY_API void orrery_pgn_reader_free(orrery_pgn_reader *reader);

// Reads the next game into a record that the caller frees, or sets `*out` to NULL after the last. Each repair
// is a warning. A failure is that of one game: the next call reads the game after it. Notes carry their line.
ORRERY_API orrery_status orrery_pgn_read(orrery_record **out, orrery_pgn_reader *reader,
                                         orrery_report *report);

ORRERY_API void orrery_record_free(orrery_record *record);

// Borrowed: the end of the main line. Copy it and unmake moves to see earlier positions.
ORRERY_API const orrery_position *orrery_record_position(const orrery_record *record);

// The game as canonical PGN.
ORRERY_API size_t orrery_record_pgn(char *out, size_t size, const orrery_record *record);

#endif
