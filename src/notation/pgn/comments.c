// Comments, and what the reader keeps as one.
#include "notation/pgn/reader.h"

#include <string.h>

// Adds to `reader->comment` what fits, with each run of white space as one space. Returns its new length.
static size_t gather(Reader *reader, size_t length, const char *text, size_t count) {
    for (size_t i = 0; i < count && length < sizeof reader->comment; i++) {
        bool blank = text[i] == ' ' || text[i] == '\n';
        if (!blank)
            reader->comment[length++] = text[i];
        else if (length > 0 && reader->comment[length - 1] != ' ')
            reader->comment[length++] = ' ';
    }
    return length;
}

// A comment that was never closed would swallow the games after it. One that only quotes a tag closes first.
static bool begins_next_game(const Source *source, const char *text) {
    return source->at_line_start && strncmp(text, "[Event \"", 8) == 0 && text[strcspn(text, "{}")] != '}';
}

// By the standard a comment ends at its first closing brace, whatever it holds. So braces are taken to nest
// only if the text after that one, up to the next tags, has a closing brace to spare.
static bool has_spare_closer(const char *text) {
    size_t open = 0;
    bool in_braces = false;
    for (const char *at = text + 1; *at && at - text < LOOK_AHEAD; at += *at != '\0') {
        if (*at == '}' && open == 0)
            return true;
        if (*at == '{' || *at == '}') {
            in_braces = *at == '{';
            open = in_braces ? open + 1 : open - 1;
        } else if (!in_braces && at[-1] == '\n' && *at == '[' && is_letter(at[1]) &&
                   at[strcspn(at, "\"\n")] == '"') {
            break;
        } else if (!in_braces &&
                   (*at == ';' ? strchr(" \n(", at[-1]) != NULL : *at == '%' && at[-1] == '\n')) {
            at += strcspn(at, "\n");
        }
    }
    return false;
}

void read_comment(Reader *reader, char closer) {
    Source *source = &reader->source;
    size_t line = source->line;
    size_t length = 0;
    size_t inner = 0; // braces that are open inside it
    bool nested = false;
    const char *text;
    while (*(text = peek(source)) && !(closer == '}' && begins_next_game(source, text))) {
        if (*text == closer && (inner == 0 || !has_spare_closer(text)))
            break;
        nested |= *text == closer;
        inner = *text == closer ? inner - 1 : inner + (closer == '}' && *text == '{');
        size_t run = strcspn(text, "{}\n");
        run += run == 0;
        length = gather(reader, length, text, run);
        consume(source, run);
    }
    if (nested)
        note_repair(reader, MSG_repair_nested_braces);
    if (closer == '}' && *text != '}') {
        reader->game.in_moves = true;
        take_notes(reader,
                   refuse(reader->scratch, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_pgn_unclosed_comment),
                   line);
    } else if (reader->game.status == ORRERY_OK && (length > 0 || closer == '}')) {
        take_notes(reader, add_comment(reader->game.record, reader->comment, length, reader->scratch), line);
    }
    consume(source, *text == '}');
}

// The standard lets a line that starts with % hold anything.
bool read_any_comment(Reader *reader, char first) {
    if (first != '{' && first != ';' && !(first == '%' && reader->source.at_line_start))
        return false;
    consume(&reader->source, 1);
    read_comment(reader, first == '{' ? '}' : '\n');
    return true;
}

void keep_as_comment(Reader *reader, const char *text, size_t length) {
    note_repair(reader, MSG_repair_comment, input_argument(text, length));
    if (reader->game.status == ORRERY_OK)
        take_failure(reader, add_comment(reader->game.record, text, length, reader->scratch));
}

// Gathers up to the parenthesis that closes the variation. Its own comments get quotation marks for braces.
static size_t gather_variation(Reader *reader, size_t length) {
    Source *source = &reader->source;
    size_t depth = 0;
    char closer = '\0';
    for (const char *text; *(text = peek(source)) && !begins_next_game(source, text); consume(source, 1)) {
        if (closer) {
            closer = (char)(*text == closer ? '\0' : closer);
        } else if (*text == '{' || *text == ';') {
            closer = *text == '{' ? '}' : '\n';
        } else if (*text == '(') {
            depth++;
        } else if (*text == ')' && depth-- == 0) {
            break;
        }
        length = gather(reader, length, *text == '{' || *text == '}' ? "\"" : text, 1);
    }
    return length;
}

void read_null_variation(Reader *reader) {
    Reading *game = &reader->game;
    int ply = cursor_of(game->record)->now.ply;
    Text number = text_into(reader->comment, sizeof reader->comment);
    text_format(&number, "%d%s ", ply / 2 + 1, ply % 2 ? "..." : ".");
    size_t length = gather_variation(reader, number.length);
    take_failure(reader, add_comment(game->record, reader->comment, length, reader->scratch));
    // Other programs refuse a variation without a move.
    if (*peek(&reader->source) == ')' && unwrap_variation(game->record)) {
        consume(&reader->source, 1);
        game->depth--;
    }
}
