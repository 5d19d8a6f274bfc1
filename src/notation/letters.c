#include "notation/letters.h"

#include "base/text.h"

#include <orrery/notation.h>
#include <string.h>

static const Spelling GERMAN[] = {{"K", 'K'}, {"D", 'Q'}, {"T", 'R'}, {"L", 'B'}, {"S", 'N'}, {0}};
static const Spelling SPANISH[] = {{"R", 'K'}, {"D", 'Q'}, {"T", 'R'}, {"A", 'B'}, {"C", 'N'}, {0}};
static const Spelling FRENCH[] = {{"R", 'K'}, {"D", 'Q'}, {"T", 'R'}, {"F", 'B'}, {"C", 'N'}, {0}};
static const Spelling PORTUGUESE[] = {{"R", 'K'}, {"D", 'Q'}, {"T", 'R'}, {"B", 'B'}, {"C", 'N'}, {0}};

// Those who type Russian moves change keyboards in mid-word, so letters that look alike come in both scripts.
static const Spelling RUSSIAN[] = {{"\u041a\u0440", 'K'},
                                   {"\u041a\u0420", 'K'},
                                   {"\u043a\u0440", 'K'},
                                   {"\u041ap", 'K'},
                                   {"K\u0440", 'K'},
                                   {"Kp", 'K'},
                                   {"\u0424", 'Q'},
                                   {"\u0444", 'Q'},
                                   {"\u041b", 'R'},
                                   {"\u043b", 'R'},
                                   {"\u0421", 'B'},
                                   {"C", 'B'},
                                   {"\u041a", 'N'},
                                   {"\u043a", 'N'},
                                   {"K", 'N'},
                                   {0}};
static const Spelling CYRILLIC_TWINS[] = {{"\u0430", 'a'}, {"\u0441", 'c'}, {"\u0435", 'e'},
                                          {"\u0445", 'x'}, {"\u041e", 'O'}, {"\u0410", 'A'},
                                          {"\u0412", 'B'}, {"\u0421", 'C'}, {0}};

static const Letters LETTERS[] = {
    {"de", "German", GERMAN},         {"es", "Spanish", SPANISH}, {"fr", "French", FRENCH},
    {"pt", "Portuguese", PORTUGUESE}, {"ru", "Russian", RUSSIAN},
};

const Letters *letters_at(size_t index) {
    return index < sizeof LETTERS / sizeof *LETTERS ? &LETTERS[index] : NULL;
}

const char *orrery_letters_code(size_t index) {
    return letters_at(index) ? letters_at(index)->code : NULL;
}

const Letters *find_letters(const char *code) {
    size_t index = 0;
    while (letters_at(index) && !same_but_for_case(letters_at(index)->code, code))
        index++;
    return letters_at(index);
}

// Of several spellings, the first is the proper one.
const char *orrery_piece_letter(const char *letters, char english) {
    const Letters *found = find_letters(letters);
    const Spelling *spelling = found ? found->pieces : NULL;
    while (spelling && spelling->text && spelling->english != english)
        spelling++;
    return spelling ? spelling->text : NULL;
}

// `first` stands in for the first byte of `text`.
static const Spelling *find_spelling(const Spelling *spelling, char first, const char *text) {
    for (; spelling->text; spelling++)
        if (first == *spelling->text &&
            strncmp(text + 1, spelling->text + 1, strlen(spelling->text) - 1) == 0)
            return spelling;
    return NULL;
}

// A small letter is a file if it can be.
static const Spelling *find_mover(const Letters *letters, const char *text) {
    return *text >= 'a' && *text <= 'h' ? NULL : find_spelling(letters->pieces, upper_case(*text), text);
}

// The r of e7e8r is a rook in any language.
static const Spelling *find_promotion(const Letters *letters, const char *text) {
    const Spelling *piece = *text == 'r' ? NULL : find_spelling(letters->pieces, upper_case(*text), text);
    const char *next = piece ? text + strlen(piece->text) : text;
    return is_letter(*next) || is_digit(*next) ? NULL : piece;
}

bool starts_with_level(const char *text, bool levels) {
    return levels && *text && strchr("ABC", *text) && text[1] == ':';
}

bool to_english(EnglishMove *out, const Letters *letters, const char *text, bool levels) {
    Text english = text_into(out->text, sizeof out->text);
    text += strspn(text, " ");
    if (levels && starts_with_two_cells(text)) {
        text_add(&english, text);
        return true;
    }
    if (starts_with_level(text, levels)) {
        text_format(&english, "%.2s", text);
        text += 2;
    }
    const Spelling *mover = find_mover(letters, text);
    if (mover) {
        text_char(&english, mover->english);
        text += strlen(mover->text);
        // The capture B:d5 would name a level.
        if (*text == ':') {
            text_char(&english, 'x');
            text++;
        }
    } else if (*text && strchr("KQRBNkqrn", *text)) {
        return false;
    }
    for (bool after_last_rank = false; *text;) {
        const Spelling *found = after_last_rank && !mover ? find_promotion(letters, text) : NULL;
        if (!found && letters->pieces == RUSSIAN)
            found = find_spelling(CYRILLIC_TWINS, *text, text);
        if (!strchr(levels ? " =(" : " =(/", *text))
            after_last_rank = *text == '1' || *text == '8';
        text_char(&english, *(found ? &found->english : text));
        text += found ? strlen(found->text) : 1;
    }
    return true;
}
