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

Phrase san_phrase(const orrery_position *position, orrery_move move) {
    Phrase san;
    orrery_move_san(san.text, sizeof san.text, position, move);
    return san;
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

Phrase verdict_sentence(orrery_verdict verdict, orrery_flaw flaw, const char *better) {
    static const char *const NAMES[] = {"", "Inaccuracy", "Mistake", "Blunder"};
    static const char *const REASONS[] = {"", ": this misses a forced mate", ": this allows a forced mate"};
    Phrase sentence;
    Text text = text_into(sentence.text, sizeof sentence.text);
    text_format(&text, "%s%s. %s was best.", NAMES[verdict], REASONS[flaw], better);
    return sentence;
}

Phrase verdict_command(orrery_verdict verdict, orrery_flaw flaw, const char *better) {
    static const char *const NAMES[] = {"", "inaccuracy", "mistake", "blunder"};
    static const char *const FLAWS[] = {"", "misses-mate", "allows-mate"};
    Phrase command;
    Text text = text_into(command.text, sizeof command.text);
    text_format(&text, "%s%s,%s,%s]", VERDICT_COMMAND_OPENING, NAMES[verdict], FLAWS[flaw], better);
    return command;
}

static void cut(ListedItem *entry, char *from, const char *to) {
    memmove(from, to, strlen(to) + 1);
    entry->dropped = entry->comment[strspn(entry->comment, " ")] == '\0';
}

typedef struct {
    ListedItem *comment; // NULL if there was no such command
    size_t offset;       // where it stood in the comment
    Phrase arguments;
} CutCommand;

// Cuts out the first command that opens so.
static CutCommand cut_command(ItemRange range, const char *opening) {
    for (ListedItem *entry = range.start; entry < range.end; entry++) {
        char *start = entry->depth == 0 && entry->comment ? strstr(entry->comment, opening) : NULL;
        const char *end = start ? strchr(start, ']') : NULL;
        if (!end)
            continue;
        CutCommand command = {.comment = entry, .offset = (size_t)(start - entry->comment)};
        const char *rest = start + strlen(opening);
        Text text = text_into(command.arguments.text, sizeof command.arguments.text);
        text_format(&text, "%.*s", (int)(end - rest), rest);
        cut(entry, start, end + 1);
        return command;
    }
    return (CutCommand){0};
}

// The review's own sentence is the last before its command that names its move. Any other is a player's.
static void cut_sentence(const CutCommand *review, const char *better) {
    char *comment = review->comment->comment;
    size_t from = 0, to = 0;
    for (orrery_verdict verdict = ORRERY_INACCURACY; verdict <= ORRERY_BLUNDER; verdict++) {
        for (orrery_flaw flaw = ORRERY_LOSES_GROUND; flaw <= ORRERY_ALLOWS_MATE; flaw++) {
            Phrase sentence = verdict_sentence(verdict, flaw, better);
            size_t length = strlen(sentence.text);
            for (const char *at = comment + to;
                 (at = strstr(at, sentence.text)) && at + length <= comment + review->offset; at += length) {
                from = (size_t)(at - comment);
                to = from + length;
            }
        }
    }
    cut(review->comment, comment + from, comment + to);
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

void drop_earlier_review(ItemRange range, const orrery_position *position) {
    cut_command(range, "[%eval ");
    cut_command(range, VERDICT_COMMAND_OPENING);
    CutCommand review = cut_command(range, REVIEW_COMMAND_OPENING);
    if (!review.comment)
        return;
    char *rest = NULL;
    unsigned long mark = strtoul(review.arguments.text, &rest, 10);
    char *comma = *rest == ',' ? strchr(rest + 1, ',') : NULL;
    if (!comma)
        return;
    const char *first_move = rest + 1;
    *comma = '\0';
    orrery_move better;
    if (orrery_move_read(&better, position, first_move, NULL) == ORRERY_OK)
        cut_sentence(&review, san_phrase(position, better).text);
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
