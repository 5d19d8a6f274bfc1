// One square of a board, three columns wide, in colour or in plain ASCII.
#ifndef ORRERY_CLI_TERMINAL_DISPLAY_SQUARE_H
#define ORRERY_CLI_TERMINAL_DISPLAY_SQUARE_H

#include <orrery/orrery.h>

// Where several apply to a square, the last of these is shown.
typedef enum {
    HIGHLIGHT_NONE,
    HIGHLIGHT_CHECK_ROUTE,
    HIGHLIGHT_LAST_MOVE,
    HIGHLIGHT_CHECK,
    HIGHLIGHT_TARGET,
    HIGHLIGHT_COUNT
} Highlight;

typedef struct {
    char piece;
    unsigned marks; // ORRERY_MARK_ bits
    bool unmoved;
    bool light;
    bool repeated; // a second picture of a square, beyond the edge of the map
    Highlight highlight;
} Square;

// Whether stdout can show colour and Unicode, and the user wants them. The locale must have been set.
bool screen_is_fancy(void);

void draw_square(Square square, bool fancy);

// Prints labels and borders, which should stand back from the pieces.
__attribute__((format(printf, 2, 3))) void draw_faint(bool fancy, const char *format, ...);

#endif
