#include "engine/review/movetext.h"

#include "base/memory.h"
#include "base/text.h"

#include <orrery/notation.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    ListedItem *entries;
    size_t count;
    size_t capacity;
    int depth;
    bool failed;
} ItemList;

Phrase uci_phrase(const orrery_position *position, orrery_move move) {
    Phrase uci;
    orrery_move_uci(uci.text, sizeof uci.text, orrery_position_rules(position), move);
    return uci;
}

static void collect(const orrery_item *item, const orrery_position *position, void *context) {
    ItemList *list = context;
    list->failed |= !RESERVE(list->entries, list->capacity, list->count + 1);
    if (list->failed)
        return;
    list->depth -= item->kind == ORRERY_ITEM_CLOSE;
    ListedItem *entry = &list->entries[list->count++];
    *entry = (ListedItem){.item = *item, .depth = list->depth};
    if (item->kind == ORRERY_ITEM_MOVE)
        entry->uci = uci_phrase(position, item->move);
    if (item->kind == ORRERY_ITEM_COMMENT) {
        entry->item.comment = entry->comment = copy_string(item->comment);
        list->failed = !entry->comment;
    }
    list->depth += item->kind == ORRERY_ITEM_OPEN;
}

bool list_entries(ItemRange *out, const orrery_record *record) {
    ItemList all = {0};
    *out = (ItemRange){0};
    if (!RESERVE(all.entries, all.capacity, 1))
        return false;
    bool walked = orrery_record_walk(record, collect, &all) == ORRERY_OK;
    *out = (ItemRange){all.entries, all.entries + all.count};
    return walked && !all.failed;
}

void free_entries(ItemRange whole) {
    for (ListedItem *entry = whole.start; entry < whole.end; entry++)
        free(entry->comment);
    free(whole.start);
}

ListedItem *next_main_move(ListedItem *from, const ListedItem *end) {
    while (from < end && (from->depth > 0 || from->item.kind != ORRERY_ITEM_MOVE))
        from++;
    return from;
}

Phrase verdict_opening(orrery_verdict verdict, orrery_flaw flaw) {
    static const char *const NAMES[] = {"", "Inaccuracy", "Mistake", "Blunder"};
    static const char *const REASONS[] = {"", ": this misses a forced mate", ": this allows a forced mate"};
    Phrase opening;
    Text text = text_into(opening.text, sizeof opening.text);
    text_format(&text, "%s%s. ", NAMES[verdict], REASONS[flaw]);
    return opening;
}

static void cut(ListedItem *entry, char *from, const char *to) {
    memmove(from, to, strlen(to) + 1);
    entry->dropped = entry->comment[strspn(entry->comment, " ")] == '\0';
}

// Cuts out the first command that opens so, and copies what followed the opening. NULL if there is none.
static ListedItem *cut_command(Phrase *argument, ItemRange range, const char *opening) {
    for (ListedItem *entry = range.start; entry < range.end; entry++) {
        char *start = entry->depth == 0 && entry->comment ? strstr(entry->comment, opening) : NULL;
        const char *end = start ? strchr(start, ']') : NULL;
        if (!end)
            continue;
        const char *rest = start + strlen(opening);
        Text text = text_into(argument->text, sizeof argument->text);
        text_format(&text, "%.*s", (int)(end - rest), rest);
        cut(entry, start, end + 1);
        return entry;
    }
    return NULL;
}

// A verdict is a fault's name, perhaps a reason, and a sentence that names one move.
static void cut_verdict(ListedItem *entry) {
    for (orrery_verdict verdict = ORRERY_INACCURACY; verdict <= ORRERY_BLUNDER; verdict++) {
        for (orrery_flaw flaw = ORRERY_LOSES_GROUND; flaw <= ORRERY_ALLOWS_MATE; flaw++) {
            Phrase opening = verdict_opening(verdict, flaw);
            char *start = strstr(entry->comment, opening.text);
            const char *end = start ? strchr(start + strlen(opening.text), ' ') : NULL;
            if (end && strncmp(end, VERDICT_ENDING, strlen(VERDICT_ENDING)) == 0) {
                cut(entry, start, end + strlen(VERDICT_ENDING));
                return;
            }
        }
    }
}

static bool is_bare_variation(const ListedItem *open, const ListedItem *end, const char *first_move,
                              size_t plies) {
    if (open->depth > 0 || open->item.kind != ORRERY_ITEM_OPEN || plies + 1 >= (size_t)(end - open))
        return false;
    for (size_t i = 1; i <= plies; i++)
        if (open[i].item.kind != ORRERY_ITEM_MOVE)
            return false;
    return open[plies + 1].item.kind == ORRERY_ITEM_CLOSE && strcmp(open[1].uci.text, first_move) == 0;
}

void drop_earlier_review(ItemRange range) {
    Phrase arguments;
    cut_command(&arguments, range, "[%eval ");
    ListedItem *comment = cut_command(&arguments, range, REVIEW_COMMAND_OPENING);
    if (!comment)
        return;
    cut_verdict(comment);
    char *rest = NULL;
    unsigned long mark = strtoul(arguments.text, &rest, 10);
    char *comma = *rest == ',' ? strchr(rest + 1, ',') : NULL;
    if (!comma)
        return;
    const char *first_move = rest + 1;
    *comma = '\0';
    unsigned long plies = strtoul(comma + 1, &rest, 10);
    if (*rest || plies > UINT16_MAX)
        return;
    for (ListedItem *entry = range.start; entry < range.end; entry++) {
        if (mark && entry->depth == 0 && entry->item.kind == ORRERY_ITEM_MARK &&
            (unsigned long)entry->item.mark == mark) {
            entry->dropped = true;
            mark = 0;
        } else if (plies && is_bare_variation(entry, range.end, first_move, (size_t)plies)) {
            for (size_t i = 0; i < plies + 2; i++)
                entry[i].dropped = true;
            plies = 0;
        }
    }
}
