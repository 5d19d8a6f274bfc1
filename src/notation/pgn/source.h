// A file's bytes as a window of clean UTF-8: whatever its encoding, with \n ending each line, and with plain
// spaces.
#ifndef ORRERY_NOTATION_PGN_SOURCE_H
#define ORRERY_NOTATION_PGN_SOURCE_H

#include "base/encoding.h"

#include <orrery/pgn.h>

// A tag, escapes and all, fits in the look-ahead.
enum { LOOK_AHEAD = 16384, RAW_SIZE = 32768, WINDOW_SIZE = 4 * LOOK_AHEAD };

typedef struct {
    size_t (*read)(char *buffer, size_t size, void *context);
    void *context;
    Decoder decoder;   // it has got as far as the end of the window
    bool drained;      // `read` has no more
    bool after_return; // so a \n that follows ends no second line
    size_t raw_at;
    size_t raw_end;
    char *at;
    char *end;
    size_t line; // of `at`, from 1
    bool at_line_start;
    char raw[RAW_SIZE];
    char window[WINDOW_SIZE + 8];
} Source;

void open_source(Source *source, const orrery_pgn_reader_options *options);
void refill_source(Source *source);

// Makes a copy, for the caller to free, of what a Source would give for UTF-8 `text`. Refuses anything else.
orrery_status copy_as_read(char **out, const char *text, orrery_report *report);

// The text from here on. It ends with a NUL, and has LOOK_AHEAD bytes unless the file ends sooner.
static inline const char *peek(Source *source) {
    if (source->end - source->at < LOOK_AHEAD && !(source->drained && source->raw_at == source->raw_end))
        refill_source(source);
    return source->at;
}

// `length` must not pass the end of what was last peeked, and only its last byte may be a line break.
static inline void consume(Source *source, size_t length) {
    if (length == 0)
        return;
    source->at += length;
    source->at_line_start = source->at[-1] == '\n';
    source->line += source->at_line_start;
}

#endif
