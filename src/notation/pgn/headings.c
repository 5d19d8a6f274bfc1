#include "notation/pgn/headings.h"

#include "base/text.h"
#include "notation/pgn/tokens.h"

#include <string.h>

// A line of the standard's width has room for fewer words than this, and a title has far fewer.
enum { MOST_WORDS = 40, MOST_HEADING_LINES = 8 };

typedef struct {
    int words;
    int moves;
    bool numbered;
    bool has_result;
} LineShape;

static LineShape shape_of_line(const char *text) {
    long number = 0;
    size_t length = scan_move_number(&number, text);
    LineShape line = {.numbered = length > 0 && !is_digit(text[length - 1])};
    for (const char *at = text; *at && *at != '\n' && *at != '{' && *at != ';' && line.words < MOST_WORDS;) {
        const char *result;
        length = scan_result(&result, at);
        line.has_result = length > 0;
        if (line.has_result)
            break;
        length = scan_move_number(&number, at);
        length = length ? length : scan_filler(at);
        length = length ? length : scan_null_move(at);
        if (length == 0 && (length = scan_word(at)) > 0) {
            line.words++;
            line.moves += looks_like_move(at, length);
        }
        at += length ? length : 1;
    }
    return line;
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return text + strspn(text, " \n");
}

static bool is_tag(const char *text) {
    return text[0] == '[' && is_letter(text[1]);
}

bool is_line_of_moves(const char *text) {
    LineShape line = shape_of_line(text);
    // Above tags, "1. Round" and "Sicilian 1. e4 c5" are titles.
    if (!line.has_result && is_tag(next_line(text)))
        return line.moves > 0 && line.moves == line.words;
    // A numbered line with a slip in it is a game that has an error, not a title to pass over.
    return 2 * line.moves > line.words || (line.numbered && (line.moves > 0 || line.words <= 1));
}

bool is_heading(const char *text, bool or_moves) {
    for (int lines = 0; *text && lines < MOST_HEADING_LINES; lines++, text = next_line(text)) {
        if (is_tag(text))
            return lines > 0;
        LineShape line = shape_of_line(text);
        if (line.moves > 0 || line.numbered || line.has_result || *text == '{' || *text == ';')
            return lines > 0 && or_moves && line.numbered;
    }
    return false;
}

// The number of line breaks in the white space at `*text`, which it passes.
static int pass_white_space(const char **text) {
    int breaks = 0;
    for (; **text == ' ' || **text == '\n'; ++*text)
        breaks += **text == '\n';
    return breaks;
}

bool is_trailing_comment(const char *text) {
    int breaks_before = pass_white_space(&text);
    if (*text != '{' || !(text = strchr(text, '}')))
        return false;
    text++;
    int breaks_after = pass_white_space(&text);
    return *text == '\0' || (breaks_before == 1 && breaks_after > 1);
}

const char *past_comments(const char *text) {
    while (*(text += strspn(text, " \n")) == '{' || *text == ';') {
        text += strcspn(text, *text == '{' ? "}" : "\n");
        text += *text != '\0';
    }
    return text;
}

bool ends_moves(const char *text) {
    text = past_comments(text + (*text == '.'));
    return *text == '\0' || *text == '[' || is_heading(text, false);
}
