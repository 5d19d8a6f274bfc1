#include "server/hall/utf8.h"

#include <stdbool.h>

unsigned utf8_next(const char **text) {
    enum { REPLACEMENT = 0xFFFD };
    static const unsigned least[] = {0, 0x80, 0x800, 0x10000};
    unsigned first = (unsigned char)*(*text)++;
    if (first < 0x80)
        return first;
    if (first < 0xC0 || first > 0xF4)
        return REPLACEMENT;
    int following = 1 + (first >= 0xE0) + (first >= 0xF0);
    unsigned character = first & (0x3FU >> following);
    for (int count = 0; count < following; count++) {
        if ((**text & 0xC0) != 0x80)
            return REPLACEMENT;
        character = character << 6 | (*(*text)++ & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < least[following] || character > 0x10FFFF || surrogate ? REPLACEMENT : character;
}
