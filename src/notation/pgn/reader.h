// What the parts of the PGN reader share.
#ifndef ORRERY_NOTATION_PGN_READER_H
#define ORRERY_NOTATION_PGN_READER_H

#include "base/report.h"
#include "notation/letters.h"
#include "notation/pgn/record.h"
#include "notation/pgn/source.h"
#include "notation/pgn/tag_pair.h"
#include "rules/variants.h"

// Making a ruleset costs as much as reading a few games, and a file seldom has more than a few.
enum { CACHED_RULESETS = 6, MAX_REPAIRS = 100 };

typedef struct {
    Rules *rules;
    char *key;
} CachedRules;

// The tags that say how to read a game, and that the writer makes afresh.
typedef enum {
    VARIANT_TAG,
    FIRST_OPTION_TAG, // one for each index of any_option
    FEN_TAG = FIRST_OPTION_TAG + ALL_OPTIONS,
    SETUP_TAG,
    RESULT_TAG,
    GAME_TAGS
} GameTag;

// The game being read.
typedef struct {
    orrery_record *record;
    orrery_report *report;
    orrery_status status; // after a failure the rest of the game is passed over
    char *game_tags[GAME_TAGS];
    size_t game_tag_lines[GAME_TAGS];
    char first_tag[MAX_TAG_NAME + 2]; // empty before any
    bool first_tag_irregular;
    bool gap_in_tags; // a blank line
    bool odd_result;  // the Result tag is not one of the standard's four
    bool has_english_letters;
    bool in_moves;
    int repairs;
    size_t depth;
} Reading;

struct orrery_pgn_reader {
    Rules *default_rules;
    const Letters *letters; // NULL for English
    CachedRules cached[CACHED_RULESETS];
    size_t next_cached;
    Rules *start_rules; // the usual start is read once, and kept for as long as games share their rules
    Position start;
    orrery_report *scratch;
    bool told_of_latin;
    Reading game;
    TagPair tag;
    char comment[MAX_COMMENT + 2]; // room for a space and more, so that one that is too long is seen to be
    Source source;
};

typedef struct orrery_pgn_reader Reader;

// Moves the notes in `reader->scratch` to the game's report, with their line, and fails the game unless
// `status` is ORRERY_OK.
void take_notes(Reader *reader, orrery_status status, size_t line);

static inline void take_failure(Reader *reader, orrery_status status) {
    if (status != ORRERY_OK)
        take_notes(reader, status, reader->source.line);
}

#define fail_game(reader, status, ...)                                                                       \
    take_notes(reader, refuse((reader)->scratch, status, ORRERY_REASON_SYNTAX, __VA_ARGS__),                 \
               (reader)->source.line)

#define note_repair(reader, ...)                                                                             \
    do {                                                                                                     \
        if ((reader)->game.repairs <= MAX_REPAIRS && (reader)->game.status == ORRERY_OK) {                   \
            report_add((reader)->scratch, (orrery_note){.reason = ORRERY_REASON_REPAIRED, .warning = true},  \
                       MESSAGE(__VA_ARGS__));                                                                \
            take_notes(reader, ORRERY_OK, (reader)->source.line);                                            \
        }                                                                                                    \
    } while (0)

// Keeps the tag in `reader->tag`. False if it needed repair and would replace another, which then stays.
bool keep_tag(Reader *reader);

// The value that the game has for a tag so far, or NULL.
const char *kept_tag(const Reader *reader, const char *name);

// NULL too if the tag says nothing.
const char *tag_text(const Reader *reader, GameTag tag);

// False unless a comment starts here, with the character `first`.
bool read_any_comment(Reader *reader, char first);

// `closer` is a brace, or a line break for a comment that runs to the end of its line.
void read_comment(Reader *reader, char closer);
void keep_as_comment(Reader *reader, const char *text, size_t length);

// Takes the rest of a variation, from the null move here, as a comment.
void read_null_variation(Reader *reader);

// Sets up the game's rules and starting position from its tags.
void begin_moves(Reader *reader);

// Reads one word, mark or parenthesis of movetext. Returns the result if that is what it was, or else NULL.
const char *read_movetext(Reader *reader);

// Reads the last word of the moves if it repeats an odd Result tag, and returns the standard's result for it.
// Otherwise NULL.
const char *read_odd_result(Reader *reader);

// `result` is the one that ended the movetext, or NULL.
void choose_result(Reader *reader, const char *result);

#endif
