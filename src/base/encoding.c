#include "base/encoding.h"

#include <string.h>

enum { REPLACEMENT = 0xfffd };

static bool is_surrogate(uint32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

Character utf8_decode(const char *bytes, size_t available) {
    const Character malformed = {REPLACEMENT, 0};
    unsigned char lead = (unsigned char)bytes[0];
    if (lead < 0x80)
        return (Character){lead, 1};
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || length > available)
        return malformed;
    uint32_t code = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return malformed;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    return overlong || is_surrogate(code) || code > 0x10ffff ? malformed : (Character){code, length};
}

size_t utf8_encode(char *out, uint32_t code) {
    size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    out[0] = (char)(more ? 0xff80U >> more | code >> 6 * more : code);
    for (size_t i = 1; i <= more; i++)
        out[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3f));
    return more + 1;
}

static uint32_t unit_at(Encoding encoding, const unsigned char *bytes) {
    return encoding == UTF_16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static Character utf16_decode(Encoding encoding, const unsigned char *bytes, size_t available) {
    if (available < 2)
        return (Character){REPLACEMENT, 1};
    uint32_t unit = unit_at(encoding, bytes);
    if (!is_surrogate(unit))
        return (Character){unit, 2};
    uint32_t low = available < 4 ? 0 : unit_at(encoding, bytes + 2);
    if (unit > 0xdbff || low < 0xdc00 || low > 0xdfff)
        return (Character){REPLACEMENT, 2};
    return (Character){0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff)), 4};
}

// It is Latin-1, with punctuation in place of the second set of control codes. `byte` is not ASCII.
static Character windows_1252_decode(unsigned char byte) {
    static const uint16_t WINDOWS_1252[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
    };
    return (Character){byte < 0xa0 ? WINDOWS_1252[byte - 0x80] : byte, 1};
}

// Without a byte order mark, UTF-16 shows by the zero halves of its first two letters.
static Encoding detect_encoding(const unsigned char *bytes, size_t count) {
    if (count < 2)
        return UTF_8_OR_WINDOWS_1252;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (count >= 4 && bytes[0] && !bytes[1] && !bytes[3]))
        return UTF_16_LITTLE;
    return (bytes[0] == 0xfe && bytes[1] == 0xff) || (count >= 4 && !bytes[0] && bytes[1] && !bytes[2])
               ? UTF_16_BIG
               : UTF_8_OR_WINDOWS_1252;
}

// Files that were joined end to end may differ. UTF-16 shows by its mark, and UTF-8 by its own or by the
// usual first tag.
static Encoding encoding_from_here(Encoding present, const unsigned char *bytes, size_t count) {
    if (present == UNKNOWN_ENCODING || (count >= 2 && bytes[0] >= 0xfe && (bytes[0] ^ bytes[1]) == 1))
        return detect_encoding(bytes, count);
    bool starts_utf_8 =
        count >= 4 && (memcmp(bytes, "[Eve", 4) == 0 || memcmp(bytes, "\xef\xbb\xbf[", 4) == 0);
    return starts_utf_8 ? UTF_8_OR_WINDOWS_1252 : present;
}

Character decode_next(Decoder *decoder, const char *bytes, size_t available) {
    const unsigned char *raw = (const unsigned char *)bytes;
    decoder->encoding = encoding_from_here(decoder->encoding, raw, available);
    if (decoder->encoding != UTF_8_OR_WINDOWS_1252)
        return utf16_decode(decoder->encoding, raw, available);
    // Nothing marks where one of these two gives way to the other, so each character is tried by itself.
    Character character = utf8_decode(bytes, available);
    if (character.length > 0)
        return character;
    decoder->saw_windows_1252 = true;
    return windows_1252_decode(raw[0]);
}
