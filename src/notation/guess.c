// Which game a PGN, a FEN or a list of moves is likely to be of.
#include "notation/guess.h"

#include "notation/move_pattern.h"
#include "notation/pgn/tags.h"
#include "notation/pgn/tokens.h"
#include "rules/variants.h"

#include <orrery/notation.h>
#include <string.h>

static bool opens_tag(const char *text, const char *name) {
    if (*text++ != '[')
        return false;
    text += strspn(text, " \t\r\n");
    for (; *name && lower_case(*text) == *name; name++)
        text++;
    return !*name && !is_name_character(*text);
}

static bool is_level(char c) {
    return c >= 'A' && c < 'A' + MAX_LEVELS;
}

// The end of "Nf3/A" or "O-O/B".
static bool ends_with_level(const char *at) {
    return ((at[0] >= '1' && at[0] <= '8') || at[0] == 'O') && at[1] == '/' && is_level(at[2]) &&
           !is_name_character(at[3]);
}

// That, the bar between a FEN's boards, or the start of "Ce2Be4".
static bool shows_levels(const char *at, bool starts_word) {
    return (is_digit(at[0]) && at[1] == '|' && is_name_character(at[2])) || ends_with_level(at) ||
           (starts_word && starts_with_two_cells(at));
}

bool moves_show_levels(const char *text, size_t limit) {
    const char *result;
    if (starts_with_two_cells(text + strspn(text, "0123456789. \r\n")))
        return true;
    for (const char *at = text; *(at += strcspn(at, "/-{;[*")) && (size_t)(at - text) < limit;
         at += *at != '\0') {
        const char *before = at - (at > text);
        // On a last rank "/B" may be a promotion to a bishop.
        if (*at == '/' && ends_with_level(before) && !(at[1] == 'B' && strchr("18", *before)))
            return true;
        if (*at == '[' || *at == '*' || (*at == '/' || *at == '-' ? scan_result(&result, before) : 0))
            break;
        if (*at == '{' || *at == ';')
            at += strcspn(at, *at == '{' ? "}" : "\n");
    }
    return false;
}

const Variant *variant_with_levels(void) {
    size_t game = 0;
    while (variant_at(game)->levels == 1)
        game++;
    return variant_at(game);
}

static bool ends_tags(const char *at) {
    return *at == ']' && at[1 + strspn(at + 1, " \t\r\n")] != '[';
}

const char *orrery_guess_variant(const char *text) {
    size_t games = 0;
    size_t named = 0;
    size_t unnamed_with_levels = 0;
    bool in_unnamed_tags = false;
    bool has_levels = false;
    for (const char *at = text; *at; at++) {
        bool opens_game = opens_tag(at, "event");
        bool names_game = opens_tag(at, "variant");
        games += opens_game;
        named += names_game;
        has_levels |= shows_levels(at, at == text || !is_name_character(at[-1]));
        in_unnamed_tags = (in_unnamed_tags || opens_game) && !names_game;
        bool has_boards = in_unnamed_tags && opens_tag(at, "fen") && at[strcspn(at, "|]")] == '|';
        if (has_boards || (in_unnamed_tags && ends_tags(at))) {
            unnamed_with_levels += has_boards || moves_show_levels(at + 1, SIZE_MAX);
            in_unnamed_tags = false;
        }
    }
    if (named > 0 && named >= games)
        return NULL;
    if (games > 0 ? named + unnamed_with_levels >= games : has_levels)
        return variant_with_levels()->name;
    for (size_t game = 0; games > 0 && game < GAMES; game++)
        if (!variant_at(game)->pgn_name)
            return variant_at(game)->name;
    return orrery_variant_name(0);
}
