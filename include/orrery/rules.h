// A ruleset: one of the games, with its settings. It never changes once made.
#ifndef ORRERY_RULES_H
#define ORRERY_RULES_H

#include <orrery/report.h>

typedef struct orrery_rules orrery_rules;

// Makes the ruleset that a text names: a game, and then any options, as in
// "space;stars=c3,d4;enPassant=departure". ORRERY_RULES_RULESET gives the text back.
ORRERY_API orrery_status orrery_rules_parse(orrery_rules **out, const char *ruleset, orrery_report *report);

// A value for the option of this name. NULL counts as not given.
typedef struct {
    const char *name;
    const char *value;
} orrery_setting;

// The same from its parts. `variant` may be NULL for the default, and `settings` if `count` is 0. Of two
// values for an option the later counts.
ORRERY_API orrery_status orrery_rules_from_settings(orrery_rules **out, const char *variant,
                                                    const orrery_setting *settings, size_t count,
                                                    orrery_report *report);

// The same with Space's options as fields. NULL takes a field's default. The other games refuse them.
typedef struct {
    size_t size;
    const char *variant;      // "spherical" (the default), "space" or "chess", or another spelling of one
    const char *stars;        // squares joined by commas, or "-" for none
    const char *king_squares; // the same
    const char *en_passant;   // "arrival" or "departure"
} orrery_rules_options;

// `options` may be NULL.
ORRERY_API orrery_status orrery_rules_new(orrery_rules **out, const orrery_rules_options *options,
                                          orrery_report *report);

// Whatever was made from a ruleset keeps it alive, so you may free yours at once.
ORRERY_API void orrery_rules_free(orrery_rules *rules);

// The names of the games, from index 0 until NULL; static. The first is the default, and later versions may
// have more.
ORRERY_API const char *orrery_variant_name(size_t index);

// New kinds are only appended.
typedef enum {
    ORRERY_OPTION_SQUARES, // squares joined by commas, or "-" for none
    ORRERY_OPTION_CHOICE,  // one of `choices`
} orrery_option_kind;

// Something in which editions of a game differ. Only the library makes these, so the struct may grow at its
// end.
typedef struct {
    const char *name;  // "kingSquares"
    const char *tag;   // in PGN: "KingSquares"
    const char *label; // in a sentence: "king squares"
    orrery_option_kind kind;
    const char *const *choices; // ending with NULL; NULL in the other kinds
    const char *default_value;
} orrery_option;

// A game's options, from index 0 until NULL; static. `variant` is any spelling of its name.
ORRERY_API const orrery_option *orrery_variant_option(const char *variant, size_t index);

// An option's value, with any squares in the order in which they were given. NULL if the game has no such
// option. The ruleset owns the text.
ORRERY_API const char *orrery_rules_option(const orrery_rules *rules, const char *name);

// New fields are only appended.
typedef enum {
    ORRERY_RULES_NAME,  // "spherical"
    ORRERY_RULES_TITLE, // "Spherical Chess"
    ORRERY_RULES_START_FEN,
    ORRERY_RULES_STARS, // this and the next two: as in the options, or NULL in a game without settings
    ORRERY_RULES_KING_SQUARES,
    ORRERY_RULES_EN_PASSANT,
    ORRERY_RULES_SUMMARY, // what sets the game apart, in a few words
    ORRERY_RULES_GUIDE,   // how the pieces move, on one screen: lines of up to 80 columns, each with its \n
    ORRERY_RULES_RULESET, // canonical text for orrery_rules_parse: equal rulesets have equal texts
} orrery_rules_field;

// The ruleset owns the text. NULL for a field that this version does not know.
ORRERY_API const char *orrery_rules_text(const orrery_rules *rules, orrery_rules_field field);

// The number of boards: cells run from 0 to 64 times this.
ORRERY_API int orrery_rules_levels(const orrery_rules *rules);

enum { ORRERY_CROSSES_SEAM = 1, ORRERY_CROSSES_NORTH_POLE = 2, ORRERY_CROSSES_SOUTH_POLE = 4 };

// The ORRERY_CROSSES_ bits of the edges that a move can cross: none on a flat board, and all on the sphere.
ORRERY_API unsigned orrery_rules_crossings(const orrery_rules *rules);

enum { ORRERY_MARK_STAR = 1, ORRERY_MARK_KING_SQUARE = 2 };

// The ORRERY_MARK_ bits of a cell.
ORRERY_API unsigned orrery_rules_marks(const orrery_rules *rules, orrery_cell cell);

#endif
