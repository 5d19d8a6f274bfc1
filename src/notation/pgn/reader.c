// Finding where games begin and end, among tags, comments and whatever else a file holds.
#include "notation/pgn/reader.h"

#include "base/memory.h"
#include "base/text.h"
#include "notation/pgn/headings.h"

#include <stdlib.h>
#include <string.h>

orrery_status orrery_pgn_reader_new(Reader **out, const orrery_pgn_reader_options *options) {
    orrery_pgn_reader_options given;
    if (!read_sized(&given, sizeof given, options) || !given.read ||
        (given.letters && !find_letters(given.letters)))
        return ORRERY_BAD_ARGUMENT;
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return ORRERY_NO_MEMORY;
    open_source(&reader->source, &given);
    reader->letters = given.letters ? find_letters(given.letters) : NULL;
    if (given.rules)
        reader->default_rules = retain_rules(given.rules);
    else
        orrery_rules_parse(&reader->default_rules, "chess", NULL);
    if (!reader->default_rules || orrery_report_new(&reader->scratch) != ORRERY_OK) {
        orrery_pgn_reader_free(reader);
        return ORRERY_NO_MEMORY;
    }
    *out = reader;
    return ORRERY_OK;
}

void orrery_pgn_reader_free(Reader *reader) {
    if (!reader)
        return;
    for (size_t i = 0; i < CACHED_RULESETS; i++) {
        orrery_rules_free(reader->cached[i].rules);
        free(reader->cached[i].key);
    }
    orrery_rules_free(reader->default_rules);
    orrery_rules_free(reader->start_rules);
    orrery_report_free(reader->scratch);
    free(reader);
}

void take_notes(Reader *reader, orrery_status status, size_t line) {
    Reading *game = &reader->game;
    const orrery_note *found;
    for (size_t i = 0; game->status == ORRERY_OK && (found = orrery_report_note(reader->scratch, i)); i++) {
        orrery_note note = *found;
        note.line = line;
        game->repairs += note.warning;
        if (!note.warning || game->repairs <= MAX_REPAIRS)
            report_add(game->report, note, spec_of(note.message));
        else if (game->repairs == MAX_REPAIRS + 1)
            report_add(game->report, note,
                       MESSAGE(MSG_repair_too_many, number_argument("limit", MAX_REPAIRS)));
    }
    report_clear(reader->scratch);
    if (game->status == ORRERY_OK)
        game->status = status;
}

// Returns the first character after them.
static char skip_spaces(Source *source, bool lines_too) {
    const char *text;
    while (*(text = peek(source)) == ' ' || (lines_too && *text == '\n'))
        consume(source, 1);
    return *text;
}

typedef enum { NO_TAG, THIS_GAMES_TAG, NEXT_GAMES_TAG } TagFound;

static void respell_roster_name(TagPair *tag) {
    char *name = tag->name;
    bool doubtful = name[0] != upper_case(name[0]) || name[1] != lower_case(name[1]);
    for (size_t i = 0; doubtful && i < ROSTER_SIZE; i++)
        if (same_but_for_case(name, ROSTER[i])) {
            memcpy(name, ROSTER[i], strlen(name));
            tag->renamed = true;
        }
}

// Whether the tags from here to the next blank line have a name that the game has already.
static bool repeats_a_tag(Reader *reader) {
    const char *start = peek(&reader->source);
    TagPair tag;
    size_t length;
    for (const char *at = start;
         *at == '[' && at - start < LOOK_AHEAD / 2 && (length = scan_tag(&tag, at));) {
        respell_roster_name(&tag);
        if (kept_tag(reader, tag.name))
            return true;
        at += length + strspn(at + length, " ");
        at += *at == '\n';
        at += strspn(at, " ");
    }
    return false;
}

// A game may be tags alone. Only the first blank line among them can end it, since some files have one after
// every line.
static bool follows_tags_of_another_game(Reader *reader, bool after_blank_line) {
    Reading *game = &reader->game;
    if (strcmp(reader->tag.name, game->first_tag) == 0 &&
        (game->first_tag_irregular || !reader->tag.irregular))
        return true;
    if (!after_blank_line || !game->first_tag[0] || game->gap_in_tags)
        return false;
    game->gap_in_tags = true;
    return repeats_a_tag(reader);
}

static TagFound read_tag(Reader *reader, bool after_blank_line) {
    Reading *game = &reader->game;
    size_t length = scan_tag(&reader->tag, peek(&reader->source));
    // "[Draft] Club games" is a title.
    if (length == 0 ||
        (!game->in_moves && !game->first_tag[0] && reader->tag.irregular && !reader->tag.value[0]))
        return NO_TAG;
    respell_roster_name(&reader->tag);

    // Among moves, "[diagram]" is a slip in this game rather than the start of another.
    if (game->in_moves && reader->tag.irregular && !(reader->source.at_line_start && reader->tag.value[0])) {
        fail_game(reader, ORRERY_MALFORMED, MSG_pgn_tag_among_moves,
                  input_argument(peek(&reader->source), length));
        consume(&reader->source, length);
        return THIS_GAMES_TAG;
    }
    if (game->in_moves || follows_tags_of_another_game(reader, after_blank_line))
        return NEXT_GAMES_TAG;
    if (!game->first_tag[0]) {
        memcpy(game->first_tag, reader->tag.name, strlen(reader->tag.name) + 1);
        game->first_tag_irregular = reader->tag.irregular;
    }
    if (game->status == ORRERY_OK && !keep_tag(reader))
        keep_as_comment(reader, peek(&reader->source), length);
    consume(&reader->source, length);
    return THIS_GAMES_TAG;
}

// For a game that has no result: whether the paragraph here is the next game's title, or another game with no
// tags.
static bool starts_another_game(const Reading *game, const char *text) {
    bool starts_again = !game->first_tag[0] && text[0] == '1' && text[1] == '.' && text[2] != '.';
    return game->in_moves && game->depth == 0 && (starts_again || is_heading(text, false));
}

// Takes a line that comes before the moves as a comment, if it is a title or a remark.
static bool read_heading(Reader *reader) {
    const char *text = peek(&reader->source);
    bool numbered = is_digit(text[text[0] == '$']); // a move number, a result or a NAG
    if (reader->game.first_tag[0] ? numbered || !is_heading(text, true) : is_line_of_moves(text))
        return false;
    note_repair(reader, MSG_repair_heading, input_argument(text, strcspn(text, "\n")));
    read_comment(reader, '\n');
    return true;
}

// Returns the result that ended the game, or NULL if the next game or the end of the file did.
static const char *read_to_end_of_game(Reader *reader) {
    Reading *game = &reader->game;
    const char *result = NULL;
    while (!result) {
        size_t line = reader->source.line;
        char first = skip_spaces(&reader->source, true);
        bool after_blank_line = reader->source.line > line + 1;
        if (first && game->odd_result && game->depth == 0 && (result = read_odd_result(reader)))
            break;
        if (!first || (after_blank_line && starts_another_game(game, peek(&reader->source))))
            break;
        TagFound found = first == '[' ? read_tag(reader, after_blank_line) : NO_TAG;
        if (found == NEXT_GAMES_TAG)
            break;
        if (found == THIS_GAMES_TAG || read_any_comment(reader, first))
            continue;
        if (!game->in_moves && read_heading(reader))
            continue;
        if (!game->in_moves)
            begin_moves(reader);
        result = read_movetext(reader);
    }
    while (result && read_any_comment(reader, skip_spaces(&reader->source, false)))
        continue;
    if (result && is_trailing_comment(peek(&reader->source)))
        read_any_comment(reader, skip_spaces(&reader->source, true));
    return result;
}

static void finish_game(Reader *reader, const char *result) {
    Reading *game = &reader->game;
    if (!game->in_moves)
        begin_moves(reader);
    if (game->depth > 0)
        fail_game(reader, ORRERY_MALFORMED, MSG_pgn_unclosed_variation);
    choose_result(reader, result);
    // Its history may be as large as the main line's, and is made again if another variation is added.
    free_line(&game->record->side);
    game->record->side = (Line){0};
    if (reader->source.decoder.saw_windows_1252 && !reader->told_of_latin) {
        reader->told_of_latin = true;
        // Even a game that failed says so, since this may be why.
        report_add(
            game->report,
            (orrery_note){.reason = ORRERY_REASON_REPAIRED, .warning = true, .line = reader->source.line},
            MESSAGE(MSG_repair_encoding));
    }
}

orrery_status orrery_pgn_read(orrery_record **out, Reader *reader, orrery_report *report) {
    report_clear(report);
    Reading *game = &reader->game;
    *game = (Reading){.record = calloc(1, sizeof(orrery_record)), .report = report};
    if (!game->record)
        return out_of_memory(report);
    const char *result = read_to_end_of_game(reader);
    bool is_game = game->in_moves || game->first_tag[0];
    if (is_game)
        finish_game(reader, result);
    else if (game->record->item_count > 0)
        note_repair(reader, MSG_repair_trailing_text);
    for (GameTag tag = 0; tag < GAME_TAGS; tag++)
        free(game->game_tags[tag]);
    if (!is_game || game->status != ORRERY_OK) {
        orrery_record_free(game->record);
        game->record = NULL;
    }
    if (game->status == ORRERY_OK)
        *out = game->record;
    return game->status;
}
