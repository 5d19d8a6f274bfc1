// A record's movetext as an array, and the traces that an earlier review left in it.
#ifndef ORRERY_CLI_ANALYSIS_MOVETEXT_H
#define ORRERY_CLI_ANALYSIS_MOVETEXT_H

#include "appraisal.h"

// Follows a fault, and says what the review added: its mark, and the first move and length of its variation.
// The mark or the length is 0 if it added none.
#define RECEIPT_OPENING "[%review "

// The words of a verdict, which a later review must know again.
#define MISSES_MATE "this misses a forced mate"
#define ALLOWS_MATE "this allows a forced mate"
#define VERDICT_ENDING " was best."

typedef struct {
    orrery_item item;
    char *comment; // owned; `item.comment` points to it
    int depth;     // of variations; a parenthesis counts as outside its own
    Word uci;      // of a move
    bool dropped;
} Entry;

// A move of the main line and all that follows it, up to the next.
typedef struct {
    Entry *start;
    Entry *end;
} Passage;

// The caller frees it.
Passage read_movetext(const orrery_record *record);
void free_movetext(Passage whole);

// The first move of the main line at or after `from`, or `end`.
Entry *next_main_move(Entry *from, const Entry *end);

// "Inaccuracy", "Mistake" or "Blunder".
const char *fault_name(orrery_verdict verdict);

// Drops what a review wrote, and keeps whatever someone has added to it or changed in it since.
void drop_earlier_review(Passage passage);

#endif
