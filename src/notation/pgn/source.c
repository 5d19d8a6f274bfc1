#include "notation/pgn/source.h"

#include "base/report.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHARACTER = 4, REPLACEMENT = 0xfffd, BYTE_ORDER_MARK = 0xfeff };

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

// Without a byte order mark, UTF-16 shows by the zero halves of its first two letters.
static Encoding detect_encoding(const unsigned char *bytes, size_t count) {
    if (count < 2)
        return BYTES;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (count >= 4 && bytes[0] && !bytes[1] && !bytes[3]))
        return UTF_16_LITTLE;
    return (bytes[0] == 0xfe && bytes[1] == 0xff) || (count >= 4 && !bytes[0] && bytes[1] && !bytes[2])
               ? UTF_16_BIG
               : BYTES;
}

// Files that were joined end to end may differ. UTF-16 shows by its mark, and bytes by theirs or by the usual
// first tag.
static Encoding encoding_from_here(Encoding present, const unsigned char *bytes, size_t count) {
    if (present == UNKNOWN_ENCODING || (count >= 2 && bytes[0] >= 0xfe && (bytes[0] ^ bytes[1]) == 1))
        return detect_encoding(bytes, count);
    bool starts_bytes =
        count >= 4 && (memcmp(bytes, "[Eve", 4) == 0 || memcmp(bytes, "\xef\xbb\xbf[", 4) == 0);
    return starts_bytes ? BYTES : present;
}

static unsigned unit_at(const Source *source, const unsigned char *bytes) {
    return source->encoding == UTF_16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static unsigned take_utf_16(Source *source, const unsigned char *bytes, size_t count) {
    source->raw_at += count < 2 ? 1 : 2;
    unsigned unit = count < 2 ? REPLACEMENT : unit_at(source, bytes);
    if (unit < 0xd800 || unit > 0xdfff)
        return unit;
    unsigned low = count < 4 ? 0 : unit_at(source, bytes + 2);
    if (unit > 0xdbff || low < 0xdc00 || low > 0xdfff)
        return REPLACEMENT;
    source->raw_at += 2;
    return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
}

static unsigned decode_utf_8(const unsigned char *bytes, size_t length) {
    unsigned code = length == 1 ? bytes[0] : bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++)
        code = code << 6 | (bytes[i] & 0x3f);
    return code;
}

// Each character is judged by itself, since files of different encodings get joined. What is not UTF-8 is
// Windows-1252, which is Latin-1 with punctuation in place of the second set of control codes.
static unsigned take_bytes(Source *source, const unsigned char *bytes, size_t count) {
    static const uint16_t WINDOWS_1252[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
    };
    size_t length = utf8_length((const char *)bytes, count);
    source->raw_at += length ? length : 1;
    if (length == 0) {
        source->saw_latin = true;
        return bytes[0] < 0xa0 ? WINDOWS_1252[bytes[0] - 0x80] : bytes[0];
    }
    return decode_utf_8(bytes, length);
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
    if (code < 0x80 || ends_line || is_blank(code)) {
        *out++ = (char)(ends_line ? '\n' : is_blank(code) ? ' ' : code);
        return out;
    }
    int more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    *out++ = (char)(0xff80U >> more | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    return out;
}

orrery_status copy_as_read(char **out, const char *text, orrery_report *report) {
    size_t left = strlen(text);
    char *copy = malloc(left + 1);
    if (!copy)
        return out_of_memory(report);
    char *end = copy;
    bool after_return = false;
    for (size_t width = 0; left > 0; text += width, left -= width) {
        width = utf8_length(text, left);
        if (width == 0) {
            free(copy);
            return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, "the text is not UTF-8 at \"%s\"",
                          excerpt(text, left).text);
        }
        end = put_character(end, &after_return, decode_utf_8((const unsigned char *)text, width));
    }
    *end = '\0';
    *out = copy;
    return ORRERY_OK;
}

// Nearly all of nearly every file needs no decoding.
static void copy_plain_run(Source *source) {
    const char *from = source->raw + source->raw_at;
    size_t most = source->raw_end - source->raw_at;
    size_t room = (size_t)(source->window + WINDOW_SIZE - source->end);
    size_t length = 0;
    for (most = most < room ? most : room; length < most; length++)
        if ((unsigned char)(from[length] - ' ') >= 0x7f - ' ' && from[length] != '\n')
            break;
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
        const unsigned char *bytes = (const unsigned char *)source->raw + source->raw_at;
        source->encoding = encoding_from_here(source->encoding, bytes, count);
        unsigned code =
            source->encoding == BYTES ? take_bytes(source, bytes, count) : take_utf_16(source, bytes, count);
        source->end = put_character(source->end, &source->after_return, code);
        if (source->encoding == BYTES && !source->after_return && source->end < source->window + WINDOW_SIZE)
            copy_plain_run(source);
    }
    *source->end = '\0';
}
