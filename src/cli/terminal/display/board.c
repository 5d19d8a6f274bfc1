#include "board.h"

#include "command.h"
#include "paragraph.h"
#include "square.h"

#include <stdlib.h>

enum { HALF_WAY_ROUND = FILES / 2 };

typedef struct {
    const View *view;
    const orrery_position *position;
    int levels;
    Highlight *highlights; // by cell
} Picture;

static bool can_cross(const orrery_position *position, unsigned edge) {
    return orrery_rules_crossings(orrery_position_rules(position)) & edge;
}

bool has_seam(const orrery_position *position) {
    return can_cross(position, ORRERY_CROSSES_SEAM);
}

static int wrapped(int file) {
    return (file % FILES + FILES) % FILES;
}

// Columns -1 and 8 repeat the files beyond the sides of the map.
static int file_at(const View *view, int column) {
    return wrapped(view->turned + (view->from_black ? FILES - 1 - column : column));
}

static int rank_at(const View *view, int row) {
    return view->from_black ? row : RANKS - 1 - row;
}

void turn_view(View *view, int files) {
    view->turned = wrapped(view->turned + (view->from_black ? -files : files));
}

void centre_view(View *view, int file) {
    view->turned = wrapped(file - HALF_WAY_ROUND);
}

static void highlight(Picture *picture, orrery_cell cell, Highlight kind) {
    if (cell != ORRERY_NO_CELL && picture->highlights[cell] < kind)
        picture->highlights[cell] = kind;
}

static void highlight_route(const orrery_route *route, void *picture) {
    for (size_t step = 0; step < route->length; step++)
        highlight(picture, route->cells[step], HIGHLIGHT_CHECK_ROUTE);
}

static void highlight_last_move(Picture *picture) {
    orrery_position *before = NULL;
    must_succeed(orrery_position_copy(&before, picture->position));
    orrery_move move = orrery_position_unmake(before);
    orrery_move_info info = {.size = sizeof info};
    if (move != ORRERY_NO_MOVE && orrery_move_describe(&info, before, move) == ORRERY_OK) {
        const orrery_cell cells[] = {info.from, info.landing, info.to, info.rook_from, info.rook_to};
        for (size_t index = 0; index < sizeof cells / sizeof *cells; index++)
            highlight(picture, cells[index], HIGHLIGHT_LAST_MOVE);
    }
    orrery_position_free(before);
}

static void draw_cell(const Picture *picture, int level, int rank, int file, bool repeated) {
    orrery_cell cell = level * SQUARES + rank * FILES + file;
    Square square = {
        .piece = orrery_position_piece(picture->position, cell),
        .marks = orrery_rules_marks(orrery_position_rules(picture->position), cell),
        .unmoved = picture->levels > 1 && orrery_position_unmoved(picture->position, cell),
        .light = (rank + file) % 2 == 1,
        .repeated = repeated,
        .highlight = picture->highlights[cell],
    };
    draw_square(square, picture->view->fancy);
}

// Three boards of 24 columns and the rank numbers before each come to exactly 80 columns.
static void draw_flat_boards(const Picture *picture) {
    const View *view = picture->view;
    if (picture->levels > 1)
        printf("%9s%-27s%-27s%s\n", "", "A (top)", "B (middle)", "C (bottom)");
    for (int row = 0; row < RANKS; row++) {
        for (int level = 0; level < picture->levels; level++) {
            draw_faint(view->fancy, "%s%d ", level ? " " : "", rank_at(view, row) + 1);
            for (int column = 0; column < FILES; column++)
                draw_cell(picture, level, rank_at(view, row), file_at(view, column), false);
        }
        putchar('\n');
    }
    for (int level = 0; level < picture->levels; level++)
        for (int column = 0; column < FILES; column++)
            draw_faint(view->fancy, "%*c", column ? 3 : 4 + (level > 0) * 2, 'a' + file_at(view, column));
    putchar('\n');
}

// What parts a column of the map from the one on its left: the seam, the edge of the map, or nothing.
static const char *border_before(const View *view, int column) {
    if (abs(file_at(view, column) - file_at(view, column - 1)) == FILES - 1)
        return ":";
    return column == 0 || column == FILES ? "|" : "";
}

static void draw_ring(const Picture *picture, int rank) {
    const View *view = picture->view;
    draw_faint(view->fancy, "%d ", rank + 1);
    for (int column = -1; column <= FILES; column++) {
        if (column >= 0)
            fputs(border_before(view, column), stdout);
        draw_cell(picture, 0, rank, file_at(view, column), column < 0 || column == FILES);
    }
    draw_faint(view->fancy, " %d", rank + 1);
    putchar('\n');
}

static void draw_ring_files(const View *view) {
    draw_faint(view->fancy, "   %c", 'a' + file_at(view, -1));
    for (int column = 0; column <= FILES; column++)
        draw_faint(view->fancy, " %s %c", border_before(view, column), 'a' + file_at(view, column));
    putchar('\n');
}

// In line with each column, the triangle that a piece comes to when it crosses the pole; or else its name.
static void draw_beyond_pole(const Picture *picture, int rank, bool names) {
    if (!can_cross(picture->position, rank ? ORRERY_CROSSES_NORTH_POLE : ORRERY_CROSSES_SOUTH_POLE))
        return;
    const View *view = picture->view;
    fputs("     ", stdout);
    for (int column = 0; column < FILES; column++) {
        int file = wrapped(file_at(view, column) + HALF_WAY_ROUND);
        if (*border_before(view, column))
            draw_faint(view->fancy, names ? "~" : " ");
        if (names)
            draw_faint(view->fancy, "~%s", square_name(rank * FILES + file).text);
        else
            draw_cell(picture, 0, rank, file, true);
    }
    if (names)
        draw_faint(view->fancy, "~  %s pole", rank ? "north" : "south");
    else
        draw_faint(view->fancy, "   the opposite triangles");
    putchar('\n');
}

static void draw_map(const Picture *picture) {
    const View *view = picture->view;
    draw_beyond_pole(picture, rank_at(view, 0), false);
    draw_beyond_pole(picture, rank_at(view, 0), true);
    draw_ring_files(view);
    for (int row = 0; row < RANKS; row++)
        draw_ring(picture, rank_at(view, row));
    draw_ring_files(view);
    draw_beyond_pole(picture, rank_at(view, RANKS - 1), true);
    draw_beyond_pole(picture, rank_at(view, RANKS - 1), false);
}

// The key names only what is on the board now.
static void draw_key(const Picture *picture) {
    static const char *const meanings[HIGHLIGHT_COUNT] = {
        [HIGHLIGHT_CHECK_ROUTE] = "- - its route",
        [HIGHLIGHT_LAST_MOVE] = "[ ] last move",
        [HIGHLIGHT_CHECK] = "! ! check",
        [HIGHLIGHT_TARGET] = "( ) can go here",
    };
    static const Highlight order[] = {HIGHLIGHT_LAST_MOVE, HIGHLIGHT_CHECK, HIGHLIGHT_CHECK_ROUTE,
                                      HIGHLIGHT_TARGET};
    bool shown[HIGHLIGHT_COUNT] = {false};
    bool both_marks = false;
    for (orrery_cell cell = 0; cell < picture->levels * SQUARES; cell++) {
        shown[picture->highlights[cell]] = true;
        both_marks |= orrery_rules_marks(orrery_position_rules(picture->position), cell) ==
                      (ORRERY_MARK_STAR | ORRERY_MARK_KING_SQUARE);
    }

    Text key = {0};
    if (picture->levels > 1)
        text_add(&key, "  * star  + king square%s  ' unmoved", both_marks ? "  # both" : "");
    else if (has_seam(picture->position))
        text_add(&key, "  : the seam");
    for (size_t index = 0; index < sizeof order / sizeof *order; index++)
        if (shown[order[index]])
            text_add(&key, "  %s", meanings[order[index]]);
    if (key.length == 0)
        return;
    fputs(picture->view->fancy ? "\033[2m" : "", stdout);
    print_paragraph(&key, stdout);
    fputs(picture->view->fancy ? "\033[0m" : "", stdout);
}

void draw_board(const View *view, const orrery_position *position, const orrery_cell *targets,
                size_t target_count) {
    Picture picture = {view, position, orrery_rules_levels(orrery_position_rules(position)), NULL};
    picture.highlights = allocated(calloc((size_t)picture.levels * SQUARES, sizeof *picture.highlights));
    highlight_last_move(&picture);
    highlight(&picture, orrery_position_check(position), HIGHLIGHT_CHECK);
    orrery_check_routes(position, highlight_route, &picture);
    for (size_t index = 0; index < target_count; index++)
        highlight(&picture, targets[index], HIGHLIGHT_TARGET);

    putchar('\n');
    if (has_seam(position))
        draw_map(&picture);
    else
        draw_flat_boards(&picture);
    draw_key(&picture);
    putchar('\n');
    free(picture.highlights);
}
