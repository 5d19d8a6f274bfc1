// A record's movetext as an array, and the traces that an earlier review left in it.
#ifndef ORRERY_ENGINE_REVIEW_MOVETEXT_H
#define ORRERY_ENGINE_REVIEW_MOVETEXT_H

#include <orrery/review.h>

// Follows a fault, and says what the review added: its mark, and the first move and length of its variation.
// The mark or the length is 0 if it added none.
#define REVIEW_COMMAND_OPENING "[%review "

// Follows that, and gives the verdict as data. web/src/state/analysis/verdicts.ts reads it.
#define VERDICT_COMMAND_OPENING "[%verdict "

typedef struct {
    char text[80];
} Phrase;

typedef struct {
    orrery_item item;
    char *comment; // owned; `item.comment` points to it
    int depth;     // of variations; a parenthesis counts as outside its own
    Phrase uci;    // of a move
    bool dropped;
} ListedItem;

// A move of the main line and all that follows it, up to the next.
typedef struct {
    ListedItem *start;
    ListedItem *end;
} ItemRange;

// False if memory has run out. The caller frees it either way.
bool list_entries(ItemRange *out, const orrery_record *record);
void free_entries(ItemRange whole);

// The first move of the main line at or after `from`, or `end`.
ListedItem *next_main_move(ListedItem *from, const ListedItem *end);

// "Blunder: this allows a forced mate. Nf3 was best."
Phrase verdict_sentence(orrery_verdict verdict, orrery_flaw flaw, const char *better);

// "[%verdict blunder,allows-mate,Nf3]"
Phrase verdict_command(orrery_verdict verdict, orrery_flaw flaw, const char *better);

Phrase san_phrase(const orrery_position *position, orrery_move move);
Phrase uci_phrase(const orrery_position *position, orrery_move move);

// Drops what a review wrote, and keeps whatever someone has added to it or changed in it since.
// `position` is the one before the range's move.
void drop_earlier_review(ItemRange range, const orrery_position *position);

#endif
