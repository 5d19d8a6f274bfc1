// A ruleset: one of the games, with its settings. It never changes once made.
#ifndef ORRERY_RULES_H
#define ORRERY_RULES_H

#include <orrery/report.h>

typedef struct orrery_rules orrery_rules;

// NULL takes a field's default. Only Space has settings; the other games refuse them.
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
