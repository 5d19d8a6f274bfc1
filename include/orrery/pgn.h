// Records of games: reading PGN as people save and type it, one game at a time and in bounded memory, and
// making a record to write. docs/program/pgn.md has what is accepted, and the limits.
#ifndef ORRERY_PGN_H
#define ORRERY_PGN_H

#include <orrery/position.h>

typedef struct orrery_pgn_reader orrery_pgn_reader;

// One game as it was recorded: its tags, moves, variations, comments and marks.
typedef struct orrery_record orrery_record;

typedef struct {
    size_t size;

    // Fills `buffer` with up to `size` more bytes, and returns their number: 0 at the end.
    size_t (*read)(char *buffer, size_t size, void *context);
    void *context;

    // For games without a Variant tag, and for the settings that a game of this variant does not name. NULL
    // for orthodox chess. In place of orthodox chess, a game that names levels is read as Space, with a
    // warning.
    const orrery_rules *rules;

    // The language of the moves' piece letters, as `orrery_letters_code` gives it. NULL for English.
    const char *letters;
} orrery_pgn_reader_options;

// Reads nothing yet, and keeps `read` and `context`. ORRERY_BAD_ARGUMENT for letters that it does not know.
ORRERY_API orrery_status orrery_pgn_reader_new(orrery_pgn_reader **out,
                                               const orrery_pgn_reader_options *options);
ORRERY_API void orrery_pgn_reader_free(orrery_pgn_reader *reader);

// Reads the next game into a record that the caller frees, or sets `*out` to NULL after the last. Each repair
// is a warning. A failure is that of one game: the next call reads the game after it. Notes carry their line.
ORRERY_API orrery_status orrery_pgn_read(orrery_record **out, orrery_pgn_reader *reader,
                                         orrery_report *report);

// A file's bytes as the text that a reader sees: UTF-8 whatever the encoding, with plain spaces, and with a
// \n at the end of each line that its notes count. Any bytes will do.
ORRERY_API size_t orrery_pgn_text(char *out, size_t size, const char *bytes, size_t length);

// An empty record that starts at the position as it stands; moves that led to it are not part of the record.
ORRERY_API orrery_status orrery_record_new(orrery_record **out, const orrery_position *start);
ORRERY_API void orrery_record_free(orrery_record *record);

// Borrowed: the end of the main line. Copy it and unmake moves to see earlier positions.
ORRERY_API const orrery_position *orrery_record_position(const orrery_record *record);

// The names of the tags, from index 0 until NULL. Those that follow from the ruleset and the starting
// position are not listed, nor is Result. Borrowed, as is a value, until the record next changes.
ORRERY_API const char *orrery_record_tag_name(const orrery_record *record, size_t index);

// The value, or NULL if there is no such tag. "Result" always has a value.
ORRERY_API const char *orrery_record_tag(const orrery_record *record, const char *name);

// As `orrery_game_set_tag`, but that Result may be set: to "1-0", "0-1", "1/2-1/2" or "*".
ORRERY_API orrery_status orrery_record_set_tag(orrery_record *record, const char *name, const char *value,
                                               orrery_report *report);

// New kinds are only appended.
typedef enum {
    ORRERY_ITEM_MOVE,
    ORRERY_ITEM_MARK,    // a NAG
    ORRERY_ITEM_COMMENT, // with any commands, such as [%clk 0:05:00], as they were written
    ORRERY_ITEM_OPEN,    // a variation begins, which replaces the last move of the line that it is in
    ORRERY_ITEM_CLOSE,
} orrery_item_kind;

// A piece of the movetext. Only the field that its kind names is used.
typedef struct {
    size_t size;
    orrery_item_kind kind;
    orrery_move move;
    int mark;
    const char *comment;
} orrery_item;

// `position` is where the line stands before the item. Both are borrowed for the length of the call.
typedef void orrery_item_visitor(const orrery_item *item, const orrery_position *position, void *context);

// Visits the movetext in the order in which it reads.
ORRERY_API orrery_status orrery_record_walk(const orrery_record *record, orrery_item_visitor *visit,
                                            void *context);

// Appends to the movetext. Refuses an illegal move, a misplaced parenthesis, and whatever passes a limit, so
// that every record reads back as it was written. Variations that are left open are closed in the PGN.
//
// A comment must be UTF-8, and may hold any character. PGN folds lines, so each run of white space and
// control characters is kept as one space, or as none at either end. A refusal leaves the record as it was.
ORRERY_API orrery_status orrery_record_add(orrery_record *record, const orrery_item *item,
                                           orrery_report *report);

// Borrowed until the record next changes: where the next move that is added would be played.
ORRERY_API const orrery_position *orrery_record_cursor(const orrery_record *record);

// The game as canonical PGN. Empty only if memory has run out.
ORRERY_API size_t orrery_record_pgn(char *out, size_t size, const orrery_record *record);

#endif
