// Which game a PGN, a FEN or a list of moves is likely to be of.
#include "notation/pgn/tags.h"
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

static bool is_file(char c) {
    return c >= 'a' && c <= 'h';
}

static bool is_rank(char c) {
    return c >= '1' && c <= '8';
}

// The bar between a FEN's boards, the end of "Nf3/A" or "O-O/B", or the start of "Ce2Be4".
static bool shows_levels(const char *at, bool starts_word) {
    return (is_digit(at[0]) && at[1] == '|' && is_name_character(at[2])) ||
           ((is_rank(at[0]) || at[0] == 'O') && at[1] == '/' && is_level(at[2]) &&
            !is_name_character(at[3])) ||
           (starts_word && is_level(at[0]) && is_file(at[1]) && is_rank(at[2]) && is_level(at[3]) &&
            is_file(at[4]));
}

const char *orrery_guess_variant(const char *text) {
    size_t games = 0;
    size_t named = 0;
    bool has_levels = false;
    for (const char *at = text; *at; at++) {
        games += opens_tag(at, "event");
        named += opens_tag(at, "variant");
        has_levels |= shows_levels(at, at == text || !is_name_character(at[-1]));
    }
    if (named > 0 && named >= games)
        return NULL;
    for (size_t game = 0; game < GAMES; game++) {
        const Variant *variant = variant_at(game);
        if (games > 0 ? !variant->pgn_name : has_levels && variant->levels > 1)
            return variant->name;
    }
    return orrery_variant_name(0);
}
