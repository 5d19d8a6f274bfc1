#include "notation/pgn/write.h"

#include "base/quick_text.h"
#include "notation/fen.h"
#include "rules/options.h"

#include <string.h>

// The PGN standard asks for lines of fewer than 80 characters.
enum { LINE_WIDTH = 79 };

static void write_tag(Text *text, const char *name, const char *value) {
    add_bytes(text, "[", 1);
    add_bytes(text, name, strlen(name));
    add_bytes(text, " \"", 2);
    for (const char *end = value;; end++) {
        if (*end && *end != '"' && *end != '\\')
            continue;
        add_bytes(text, value, (size_t)(end - value));
        if (!*end)
            break;
        text_char(text, '\\');
        value = end;
    }
    text_add(text, "\"]\n");
}

static void write_start(Text *text, const Position *start) {
    const Rules *rules = start->rules;
    if (rules->variant->pgn_name)
        write_tag(text, "Variant", rules->variant->pgn_name);
    const orrery_option *options = rules->variant->options;
    for (size_t i = 0; i < MAX_OPTIONS && options[i].name; i++)
        if (!has_default_value(rules, i))
            write_tag(text, options[i].tag, rules->option_texts[i]);

    char fen[FEN_SIZE];
    Text fen_text = text_into(fen, sizeof fen);
    write_fen(&fen_text, start);
    if (strcmp(fen, rules->variant->start_fen) != 0) {
        write_tag(text, "SetUp", "1");
        write_tag(text, "FEN", fen);
    }
}

void write_tag_section(Text *text, const Tags *tags, const Position *start, const char *result,
                       const char *termination) {
    for (size_t i = 0; i < ROSTER_SIZE; i++) {
        const char *value = tag_value(tags, ROSTER[i]);
        write_tag(text, ROSTER[i], value ? value : unknown_value(ROSTER[i]));
    }
    write_tag(text, "Result", result);
    write_start(text, start);
    for (size_t i = 0; i < tags->count; i++)
        if (!is_in_roster(tags->items[i].name))
            write_tag(text, tags->items[i].name, tags->items[i].value);
    if (termination && !tag_value(tags, "Termination"))
        write_tag(text, "Termination", termination);
    text_char(text, '\n');
}

// Starts a token of this length, on a new line if that and `spare` more columns do not fit.
static void make_room(Movetext *movetext, size_t length, size_t spare) {
    size_t gap = !movetext->joined;
    if (movetext->column > 0 && movetext->column + gap + length + spare > LINE_WIDTH) {
        text_char(movetext->text, '\n');
        movetext->column = 0;
    } else if (movetext->column > 0 && gap) {
        text_char(movetext->text, ' ');
        movetext->column++;
    }
    movetext->column += length;
    movetext->joined = false;
}

void add_token(Movetext *movetext, const char *token) {
    make_room(movetext, strlen(token), 0);
    add_bytes(movetext->text, token, strlen(token));
}

void add_mark_token(Movetext *movetext, int number) {
    char token[16];
    Text text = text_into(token, sizeof token);
    text_format(&text, "$%d", number);
    add_token(movetext, token);
}

void open_parenthesis(Movetext *movetext) {
    make_room(movetext, 1, strlen("100..."));
    text_char(movetext->text, '(');
    movetext->joined = true;
}

void close_parenthesis(Movetext *movetext) {
    movetext->joined = true;
    add_token(movetext, ")");
}

// A command such as [%clk 0:03:00] is not split, since some readers look for it within a line. Nor does a
// line start with a word that a reader could take for a tag or an escape.
static size_t unbroken_length(const char *words) {
    size_t command = strncmp(words, "[%", 2) == 0 ? strcspn(words, "]") : 0;
    size_t length = command + strcspn(words + command, " ");
    while (words[length] == ' ' &&
           (words[length + 1] == '%' || (words[length + 1] == '[' && words[length + 2] != '%')))
        length += 1 + strcspn(words + length + 1, " ");
    return length;
}

void add_comment_tokens(Movetext *movetext, const char *comment) {
    // Braces cannot hold a brace, but a comment that runs to the end of its line can.
    if (strchr(comment, '}')) {
        add_token(movetext, ";");
        text_format(movetext->text, " %s\n", comment);
        movetext->column = 0;
        return;
    }
    for (bool first = true, last = false; !last; first = false) {
        size_t length = unbroken_length(comment);
        last = comment[length] == '\0';
        make_room(movetext, first + length + last, 0);
        add_bytes(movetext->text, "{", first);
        add_bytes(movetext->text, comment, length);
        add_bytes(movetext->text, "}", last);
        comment += length + !last;
    }
}

void add_numbered_move(Movetext *movetext, int ply, const char *san, bool restates) {
    if (ply % 2 == 0 || restates) {
        char number[16];
        Text text = text_into(number, sizeof number);
        add_number(&text, (unsigned)ply / 2 + 1);
        add_bytes(&text, "...", ply % 2 == 0 ? 1 : 3);
        add_token(movetext, number);
    }
    add_token(movetext, san);
}
