#include "square.h"

#include <ctype.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Colours are from the 256-colour palette, whose entries a terminal's theme leaves alone.
enum {
    WHITE_PIECE_COLOUR = 231,
    BLACK_PIECE_COLOUR = 16,
    MARK_COLOUR = 236,
    DARK_REPEATED = 243,
    LIGHT_REPEATED = 246
};

// Every highlight has its own brackets, so that none depends on colour.
static const struct {
    const char *left;
    const char *right;
    int dark;
    int light;
} looks[HIGHLIGHT_COUNT] = {
    [HIGHLIGHT_NONE] = {" ", " ", 137, 180},      [HIGHLIGHT_CHECK_ROUTE] = {"-", "-", 174, 174},
    [HIGHLIGHT_LAST_MOVE] = {"[", "]", 100, 143}, [HIGHLIGHT_CHECK] = {"!", "!", 160, 160},
    [HIGHLIGHT_TARGET] = {"(", ")", 65, 108},
};

bool screen_is_fancy(void) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) && terminal && *terminal &&
           strcmp(terminal, "dumb") != 0 && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

// Both sides get the solid figures, told apart by colour: the outlined ones would show the square through
// them.
static const char *figure(char piece) {
    switch (toupper((unsigned char)piece)) {
    case 'K':
        return "♚";
    case 'Q':
        return "♛";
    case 'R':
        return "♜";
    case 'B':
        return "♝";
    case 'N':
        return "♞";
    default:
        return "♟\uFE0E"; // the selector stops terminals from drawing a wide emoji
    }
}

// NULL on an ordinary square.
static const char *printed_mark(unsigned marks) {
    bool star = marks & ORRERY_MARK_STAR;
    if (marks & ORRERY_MARK_KING_SQUARE)
        return star ? "#" : "+";
    return star ? "*" : NULL;
}

void draw_square(Square square, bool fancy) {
    const char *mark = printed_mark(square.marks);
    const char *left = looks[square.highlight].left;
    const char *right = looks[square.highlight].right;
    if (square.highlight == HIGHLIGHT_NONE && square.piece) {
        left = mark ? mark : left;
        right = square.unmoved ? "'" : right;
    }
    const char *empty = fancy ? " " : ".";
    const char *middle = mark ? mark : empty;
    char letter[] = {square.piece, '\0'};

    if (!fancy) {
        printf("%s%s%s", left, square.piece ? letter : middle, right);
        return;
    }
    int background = square.light ? looks[square.highlight].light : looks[square.highlight].dark;
    if (square.repeated && square.highlight == HIGHLIGHT_NONE)
        background = square.light ? LIGHT_REPEATED : DARK_REPEATED;
    printf("\033[48;5;%d;38;5;%dm%s", background, MARK_COLOUR, left);
    if (square.piece)
        printf("\033[38;5;%dm%s\033[38;5;%dm",
               isupper((unsigned char)square.piece) ? WHITE_PIECE_COLOUR : BLACK_PIECE_COLOUR,
               figure(square.piece), MARK_COLOUR);
    else
        fputs(middle, stdout);
    printf("%s\033[0m", right);
}

void draw_faint(bool fancy, const char *format, ...) {
    if (fancy)
        fputs("\033[2m", stdout);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    if (fancy)
        fputs("\033[0m", stdout);
}
