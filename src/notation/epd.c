#include "notation/epd.h"

#include "base/text.h"

#include <string.h>

static bool has_opcode(const char *text, const char *opcode) {
    size_t length = strcspn(text, " ;");
    return length == strlen(opcode) && strncmp(text, opcode, length) == 0;
}

bool starts_operations(const char *text) {
    // People leave out the last semicolon, so these count without one.
    static const char *const COMMON[] = {"am", "bm", "c0", "ce", "dm", "id", "pv", "hmvc", "fmvn"};
    for (size_t i = 0; i < sizeof COMMON / sizeof *COMMON; i++)
        if (has_opcode(text, COMMON[i]))
            return true;
    return is_letter(text[0]) && strcspn(text, " ;") > 1 && strchr(text, ';') && !has_opcode(text, "moves");
}

// Ends the operation, less the spaces that end it, and returns the start of the next.
static char *cut_operation(char *text) {
    char *end = text;
    for (bool quoted = false; *end && (quoted || *end != ';'); end++)
        quoted ^= *end == '"';
    char *next = end + (*end == ';');
    while (end > text && end[-1] == ' ')
        end--;
    *end = '\0';
    return next;
}

void read_operations(const char **halfmove_clock, const char **move_number, char *text) {
    while (*(text += strspn(text, " "))) {
        const char *operation = text;
        text = cut_operation(text);
        const char *operand = operation + strcspn(operation, " ");
        operand += strspn(operand, " ");
        if (has_opcode(operation, "hmvc"))
            *halfmove_clock = operand;
        else if (has_opcode(operation, "fmvn"))
            *move_number = operand;
    }
}
