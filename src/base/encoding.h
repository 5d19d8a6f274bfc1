// Characters from bytes, and back. This is the library's only decoder, and the only guess at an encoding.
// iconv is no help here: glibc's opens files, and WebAssembly's would bring tables of every encoding.
#ifndef ORRERY_BASE_ENCODING_H
#define ORRERY_BASE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LONGEST_CHARACTER = 4 }; // bytes, in any encoding

typedef struct {
    uint32_t code;
    size_t length; // in bytes
} Character;

// The character that `bytes` starts with. Its length is 0 if it is not well formed.
Character utf8_decode(const char *bytes, size_t available);

// Returns the number of bytes written.
size_t utf8_encode(char *out, uint32_t code);

typedef enum { UNKNOWN_ENCODING, UTF_8_OR_WINDOWS_1252, UTF_16_LITTLE, UTF_16_BIG } Encoding;

// Follows the encoding of a file of games from its start, where it is zeroed.
typedef struct {
    Encoding encoding;
    bool saw_windows_1252;
} Decoder;

// The file's next character, whose length is never 0. `available` must be at least LONGEST_CHARACTER, unless
// the file ends sooner.
Character decode_next(Decoder *decoder, const char *bytes, size_t available);

#endif
