#include "notation/move_pattern.h"

#include "base/text.h"
#include "rules/names.h"

#include <string.h>

static bool drop_suffix(char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t size = strlen(suffix);
    if (length <= size)
        return false;
    for (size_t i = 0; i < size; i++)
        if (lower_case(text[length - size + i]) != suffix[i])
            return false;
    text[length - size] = '\0';
    return true;
}

// Leaves the letters, digits and slashes. What the rest says goes into `pattern`.
static void strip_decoration(char *out, Pattern *pattern, const char *text, bool levels) {
    text += strspn(text, " ");
    if (levels && read_level(text[0]) != NO_LEVEL && text[1] == ':') {
        pattern->from_level = read_level(text[0]);
        text += 2;
    }
    char *end = out;
    for (; *text; text++) {
        if (strchr("xX:", *text))
            pattern->captures = true;
        else if (!strchr(" -=()+#!?.", *text))
            *end++ = *text;
    }
    *end = '\0';
    (void)(drop_suffix(out, "ep") || drop_suffix(out, "mate"));
    static const char *const PROMOTIONS[][2] = {
        {"queen", "Q"}, {"rook", "R"}, {"bishop", "B"}, {"knight", "N"}};
    for (size_t i = 0; i < sizeof PROMOTIONS / sizeof *PROMOTIONS; i++)
        if (drop_suffix(out, PROMOTIONS[i][0]))
            memcpy(out + strlen(out), PROMOTIONS[i][1], sizeof "Q");
}

static int read_file(char letter) {
    char lower = lower_case(letter);
    return lower >= 'a' && lower <= 'h' ? lower - 'a' : UNSPECIFIED;
}

static int read_rank(char digit) {
    return digit >= '1' && digit <= '8' ? digit - '1' : UNSPECIFIED;
}

// What follows the target: a promotion, a final level, or both. A bare B on a last rank is a bishop.
static bool read_tail(Pattern *pattern, const char *tail, bool levels) {
    bool may_promote = pattern->to != UNSPECIFIED && (bit(pattern->to) & (RANK_1 | RANK_8)) &&
                       (pattern->role == PAWN || pattern->role == ANY_ROLE);
    for (; *tail; tail++) {
        bool slash = *tail == '/';
        char letter = tail[slash];
        tail += slash;
        bool is_level = levels && pattern->to_level == UNSPECIFIED && read_level(letter) != NO_LEVEL;
        bool is_role = pattern->promotion == NO_ROLE && read_role(letter) != NO_ROLE;
        if (is_level && (slash || !is_role || !may_promote))
            pattern->to_level = read_level(letter);
        else if (is_role)
            pattern->promotion = read_role(letter);
        else
            return false;
    }
    return true;
}

// An optional file, then an optional rank.
static bool read_origin(Pattern *pattern, const char *head, size_t length) {
    size_t at = 0;
    if (at < length && read_file(head[at]) != UNSPECIFIED)
        pattern->from_file = read_file(head[at++]);
    if (at < length && read_rank(head[at]) != UNSPECIFIED)
        pattern->from_rank = read_rank(head[at++]);
    return at == length;
}

typedef enum { AS_FILE, AS_ROLE, AS_LEVEL } FirstLetter;

static bool read_head(Pattern *pattern, const char *head, size_t length, FirstLetter first) {
    if (first == AS_FILE) {
        bool read = read_origin(pattern, head, length);
        pattern->role = length == 2 ? ANY_ROLE : PAWN;
        // A pawn with no file named steps straight ahead.
        if (length == 0 && !pattern->captures)
            pattern->from_file = file_of(pattern->to);
        return read && (length == 0 || pattern->from_file != UNSPECIFIED);
    }
    if (length == 0)
        return false;
    if (first == AS_ROLE) {
        pattern->role = read_role(head[0]);
        // As in NCg1f3.
        if (length == 4 && read_level(head[1]) != NO_LEVEL)
            pattern->from_level = read_level(head[1]);
        size_t used = length == 4 && pattern->from_level != UNSPECIFIED ? 2 : 1;
        return pattern->role != NO_ROLE && read_origin(pattern, head + used, length - used);
    }
    pattern->role = ANY_ROLE;
    pattern->from_level = read_level(head[0]);
    return pattern->from_level != NO_LEVEL && length == 3 && read_origin(pattern, head + 1, 2);
}

static size_t read_castling(Pattern *out, Pattern pattern, const char *text, bool levels) {
    size_t letters = strspn(text, "Oo0");
    pattern.role = KING;
    pattern.castling_file = letters == 2 ? FILE_G : FILE_C;
    *out = pattern;
    return (letters == 2 || letters == 3) && read_tail(out, text + letters, levels) &&
           out->promotion == NO_ROLE;
}

size_t read_patterns(Pattern out[MAX_READINGS], const char *text, bool levels) {
    Pattern said = {ANY_ROLE,    UNSPECIFIED, UNSPECIFIED, UNSPECIFIED, UNSPECIFIED,
                    UNSPECIFIED, UNSPECIFIED, NO_ROLE,     false,       false};
    char bare[MAX_MOVE_TEXT + 1];
    strip_decoration(bare, &said, text, levels);
    if (bare[0] && strchr("Oo0", bare[0]))
        return read_castling(out, said, bare, levels);

    size_t head = strlen(bare);
    while (head > 0 && said.to == UNSPECIFIED)
        said.to = read_square(bare + --head);
    if (said.to == UNSPECIFIED)
        return 0;
    const char *tail = bare + head + 2;

    // In Ce2Be4 the letter between the squares is the final level, so the first is a level before it is a
    // piece.
    bool level_between = levels && head >= 3 && read_rank(bare[head - 2]) != UNSPECIFIED &&
                         read_level(bare[head - 1]) != NO_LEVEL;
    if (level_between)
        said.to_level = read_level(bare[--head]);
    static const FirstLetter ORDERS[3][MAX_READINGS] = {
        {AS_FILE, AS_ROLE, AS_LEVEL}, {AS_ROLE, AS_FILE, AS_LEVEL}, {AS_LEVEL, AS_ROLE, AS_FILE}};
    const FirstLetter *order = ORDERS[level_between ? 2 : bare[0] != lower_case(bare[0])];

    // A UCI move names its piece by the start cell, so b1g2 must never be taken for a bishop's B1g2.
    bool is_uci = level_between ? head == 3 && read_level(bare[0]) != NO_LEVEL
                                : head == 2 && bare[0] == 'b' && read_rank(bare[1]) != UNSPECIFIED;
    size_t count = 0;
    for (size_t i = 0; i < (is_uci ? 1 : MAX_READINGS); i++) {
        out[count] = said;
        count += read_head(&out[count], bare, head, order[i]) && read_tail(&out[count], tail, levels) &&
                 (levels || out[count].from_level == UNSPECIFIED);
    }
    return count;
}

static bool starts_with_cell(const char *text) {
    return text[0] >= 'A' && text[0] < 'A' + MAX_LEVELS && text[1] >= 'a' && text[1] <= 'h' &&
           read_rank(text[2]) != UNSPECIFIED;
}

bool starts_with_two_cells(const char *text) {
    return starts_with_cell(text) && starts_with_cell(text + 3 + (text[3] == '-' || text[3] == 'x'));
}

static bool fits(int said, int actual) {
    return said == UNSPECIFIED || said == actual;
}

bool names_piece(const Pattern *pattern, const Position *position, Cell from) {
    Piece piece = position->piece_on[from];
    return piece && (pattern->role == ANY_ROLE || pattern->role == role_of(piece)) &&
           fits(pattern->from_level, level_of(from)) && fits(pattern->from_file, file_of(from)) &&
           fits(pattern->from_rank, rank_of(from));
}

static bool goes_onto_rook(const Pattern *pattern, const Position *position) {
    Colour us = position->turn;
    int levels = position->rules->variant->levels;
    Cell king = position->king[us];
    if (pattern->from_file == UNSPECIFIED || pattern->from_rank == UNSPECIFIED ||
        pattern->promotion != NO_ROLE || king != home_cell(levels, us, FILE_E) ||
        !names_piece(pattern, position, king))
        return false;
    Cell rook = cell_at(level_of(king), pattern->to);
    return (rook == home_cell(levels, us, FILE_A) || rook == home_cell(levels, us, FILE_H)) &&
           position->piece_on[rook] == make_piece(us, ROOK);
}

size_t read_king_onto_rook(Pattern *patterns, size_t count, const Position *position) {
    if (count == 0 || !goes_onto_rook(patterns, position))
        return count;
    patterns->role = KING;
    patterns->castling_file = file_of(patterns->to) == FILE_H ? FILE_G : FILE_C;
    patterns->to = UNSPECIFIED;
    patterns->onto_rook = true;
    return 1;
}

Square pattern_target(const Pattern *pattern, Colour mover) {
    return pattern->to != UNSPECIFIED ? pattern->to : square_at(pattern->castling_file, rank_for(mover, 0));
}
