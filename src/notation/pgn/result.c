// A game's result, from its Result tag and the end of its moves.
#include "notation/pgn/headings.h"
#include "notation/pgn/reader.h"
#include "notation/pgn/tokens.h"

#include <string.h>

typedef struct {
    const char *text;   // NULL if the tag says nothing
    size_t length;      // less any spaces at its end
    const char *result; // NULL if the text is none
    bool is_forfeit;
    int halves[2]; // of a forfeit
} ResultTag;

static ResultTag result_tag(const Reader *reader) {
    ResultTag tag = {.text = tag_text(reader, RESULT_TAG)};
    if (!tag.text)
        return tag;
    tag.text += strspn(tag.text, " ");
    for (tag.length = strlen(tag.text); tag.text[tag.length - 1] == ' ';)
        tag.length--;
    tag.is_forfeit = scan_forfeit(tag.halves, tag.text) > 0;
    // The standard has no result for a game that nobody won or drew.
    if (tag.is_forfeit)
        tag.result = tag.halves[WHITE] == 2 ? "1-0" : tag.halves[BLACK] == 2 ? "0-1" : "*";
    else
        scan_result(&tag.result, tag.text);
    return tag;
}

const char *read_odd_result(Reader *reader) {
    ResultTag tag = result_tag(reader);
    const char *text = peek(&reader->source);
    // read_movetext reads another spelling of a plain result, and reports it.
    const char *plain;
    if (!tag.text || scan_result(&plain, text) == tag.length)
        return NULL;
    int halves[2];
    size_t length = strncmp(text, tag.text, tag.length) == 0 ? tag.length : 0;
    if (length == 0 && tag.is_forfeit && (length = scan_forfeit(halves, text)) > 0 &&
        memcmp(halves, tag.halves, sizeof halves) != 0)
        return NULL;
    if (length == 0 || !ends_moves(text + length))
        return NULL;
    consume(&reader->source, length + (text[length] == '.'));
    return tag.result ? tag.result : "*";
}

static void keep_forfeit(Reader *reader, const ResultTag *tag) {
    note_repair(reader, MSG_repair_forfeit, input_argument(tag->text, tag->length),
                name_argument("result", tag->result));
    Text text = text_into(reader->comment, sizeof reader->comment);
    text_format(&text, "Forfeit: %s", tag->text);
    if (reader->game.status == ORRERY_OK)
        take_failure(reader, add_comment(reader->game.record, text.out, text.length, reader->scratch));
}

void choose_result(Reader *reader, const char *result) {
    ResultTag tag = result_tag(reader);
    const char *tagged = tag.result;
    if (tag.is_forfeit)
        keep_forfeit(reader, &tag);
    else if (tag.text && !tagged)
        note_repair(reader, MSG_repair_bad_result, input_argument(tag.text, tag.length));
    const char *chosen = result && (*result != '*' || !tagged) ? result : tagged ? tagged : "*";
    if (!result)
        note_repair(reader, MSG_repair_no_result, name_argument("result", chosen));
    else if (tagged && strcmp(tagged, result) != 0)
        note_repair(reader, MSG_repair_two_results, name_argument("tagged", tagged),
                    name_argument("written", result), name_argument("result", chosen));
    reader->game.record->result = chosen;
}
