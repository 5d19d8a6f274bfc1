#include "qr.h"

#include <qrcodegen.h>

// The standard asks for four light modules all round.
enum { QUIET_ZONE = 4, LARGEST_VERSION = 5 };

void print_qr_code(FILE *stream, const char *text, bool colour) {
    uint8_t code[qrcodegen_BUFFER_LEN_FOR_VERSION(LARGEST_VERSION)], scratch[sizeof code];
    if (!qrcodegen_encodeText(text, scratch, code, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN, LARGEST_VERSION,
                              qrcodegen_Mask_AUTO, true))
        return;
    // By whether the upper module is dark, and then the lower. Those outside the code count as light.
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    int end = qrcodegen_getSize(code) + QUIET_ZONE;
    for (int y = -QUIET_ZONE; y < end; y += 2) {
        fputs(colour ? "\033[38;5;231;48;5;16m" : "", stream);
        for (int x = -QUIET_ZONE; x < end; x++)
            fputs(blocks[qrcodegen_getModule(code, x, y)][qrcodegen_getModule(code, x, y + 1)], stream);
        fputs(colour ? "\033[0m\n" : "\n", stream);
    }
}
