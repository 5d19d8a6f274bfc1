#include "notation/pgn/source.h"

#include "base/report.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff };

void open_source(Source *source, const orrery_pgn_reader_options *options) {
    source->read = options->read;
    source->context = options->context;
    source->at = source->end = source->window;
    source->line = 1;
    source->at_line_start = true;
}

// Returns how many bytes are at hand: a whole character's, unless the file ends sooner.
static size_t fill_raw(Source *source) {
    while (source->raw_end - source->raw_at < LONGEST_CHARACTER && !source->drained) {
        source->raw_end -= source->raw_at;
        memmove(source->raw, source->raw + source->raw_at, source->raw_end);
        source->raw_at = 0;
        size_t count =
            source->read(source->raw + source->raw_end, RAW_SIZE - source->raw_end, source->context);
        source->raw_end += count;
        source->drained = count == 0;
    }
    return source->raw_end - source->raw_at;
}

static bool is_blank(unsigned code) {
    return code <= ' ' || (code >= 0x7f && code <= 0xa0) || (code >= 0x2000 && code <= 0x200a) ||
           code == 0x202f || code == 0x3000;
}

// Writes a character as clean UTF-8, and returns the end of it.
static char *put_character(char *out, bool *after_return, unsigned code) {
    bool ends_line = code == '\r' || code == '\n' || code == 0x85 || code == 0x2028 || code == 0x2029;
    bool skipped = (code == '\n' && *after_return) || code == BYTE_ORDER_MARK || code == 0x200b;
    *after_return = code == '\r';
    if (skipped)
        return out;
    return out + utf8_encode(out, ends_line ? '\n' : is_blank(code) ? ' ' : code);
}

size_t orrery_pgn_text(char *out, size_t size, const char *bytes, size_t length) {
    Text text = text_into(out, size);
    Decoder decoder = {0};
    bool after_return = false;
    for (size_t at = 0; at < length;) {
        Character character = decode_next(&decoder, bytes + at, length - at);
        char clean[LONGEST_CHARACTER + 1];
        *put_character(clean, &after_return, character.code) = '\0';
        text_add(&text, clean);
        at += character.length;
    }
    return text.length;
}

orrery_status copy_as_read(char **out, const char *text, orrery_report *report) {
    size_t left = strlen(text);
    char *copy = malloc(left + 1);
    if (!copy)
        return out_of_memory(report);
    char *end = copy;
    bool after_return = false;
    for (size_t width = 0; left > 0; text += width, left -= width) {
        Character character = utf8_decode(text, left);
        width = character.length;
        if (width == 0) {
            free(copy);
            return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_not_utf8,
                          input_argument(text, left));
        }
        end = put_character(end, &after_return, character.code);
    }
    *end = '\0';
    *out = copy;
    return ORRERY_OK;
}

static bool is_plain(char byte) {
    return ((unsigned char)(byte - ' ') < 0x7f - ' ') | (byte == '\n');
}

// Without an early exit, so that the compiler tests them all at once.
enum { BLOCK = 32 };
static bool is_plain_block(const char *bytes) {
    unsigned char others = 0;
    for (int i = 0; i < BLOCK; i++)
        others |= !is_plain(bytes[i]);
    return !others;
}

// Nearly all of nearly every file needs no decoding.
static void copy_plain_run(Source *source) {
    const char *from = source->raw + source->raw_at;
    size_t most = source->raw_end - source->raw_at;
    size_t room = (size_t)(source->window + WINDOW_SIZE - source->end);
    size_t length = 0;
    most = most < room ? most : room;
    while (length + BLOCK <= most && is_plain_block(from + length))
        length += BLOCK;
    while (length < most && is_plain(from[length]))
        length++;
    memcpy(source->end, from, length);
    source->end += length;
    source->raw_at += length;
}

void refill_source(Source *source) {
    size_t kept = (size_t)(source->end - source->at);
    memmove(source->window, source->at, kept);
    source->at = source->window;
    source->end = source->window + kept;
    for (size_t count; source->end < source->window + WINDOW_SIZE && (count = fill_raw(source)) > 0;) {
        Character character = decode_next(&source->decoder, source->raw + source->raw_at, count);
        source->raw_at += character.length;
        source->end = put_character(source->end, &source->after_return, character.code);
        if (source->decoder.encoding == UTF_8_OR_WINDOWS_1252 && !source->after_return &&
            source->end < source->window + WINDOW_SIZE)
            copy_plain_run(source);
    }
    *source->end = '\0';
}
