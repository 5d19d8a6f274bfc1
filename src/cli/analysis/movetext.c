#include "movetext.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Entry *entries; // NULL while they are only counted
    size_t count;
    int depth;
} Collection;

static void collect(const orrery_item *item, const orrery_position *position, void *context) {
    Collection *collection = context;
    collection->depth -= item->kind == ORRERY_ITEM_CLOSE;
    if (collection->entries) {
        Entry *entry = &collection->entries[collection->count];
        *entry = (Entry){.item = *item, .depth = collection->depth, .uci = uci_word(position, item->move)};
        if (item->kind == ORRERY_ITEM_COMMENT)
            entry->item.comment = entry->comment = allocated(strdup(item->comment));
    }
    collection->count++;
    collection->depth += item->kind == ORRERY_ITEM_OPEN;
}

Passage read_movetext(const orrery_record *record) {
    Collection counted = {0};
    must_succeed(orrery_record_walk(record, collect, &counted));
    Collection kept = {.entries = allocated(calloc(counted.count + 1, sizeof(Entry)))};
    must_succeed(orrery_record_walk(record, collect, &kept));
    return (Passage){kept.entries, kept.entries + kept.count};
}

void free_movetext(Passage whole) {
    for (Entry *entry = whole.start; entry < whole.end; entry++)
        free(entry->comment);
    free(whole.start);
}

Entry *next_main_move(Entry *from, const Entry *end) {
    while (from < end && (from->depth > 0 || from->item.kind != ORRERY_ITEM_MOVE))
        from++;
    return from;
}

const char *fault_name(orrery_verdict verdict) {
    return verdict == ORRERY_BLUNDER ? "Blunder" : verdict == ORRERY_MISTAKE ? "Mistake" : "Inaccuracy";
}

static void cut(Entry *entry, char *from, const char *to) {
    memmove(from, to, strlen(to) + 1);
    entry->dropped = entry->comment[strspn(entry->comment, " ")] == '\0';
}

// Cuts out the first command that opens so, and copies what followed the opening. NULL if there is none.
static Entry *cut_command(Word *argument, Passage passage, const char *opening) {
    for (Entry *entry = passage.start; entry < passage.end; entry++) {
        char *start = entry->depth == 0 && entry->comment ? strstr(entry->comment, opening) : NULL;
        const char *end = start ? strchr(start, ']') : NULL;
        if (!end)
            continue;
        const char *rest = start + strlen(opening);
        snprintf(argument->text, sizeof argument->text, "%.*s", (int)(end - rest), rest);
        cut(entry, start, end + 1);
        return entry;
    }
    return NULL;
}

// A verdict is a fault's name, perhaps a reason, and a sentence that names one move.
static void cut_verdict(Entry *entry) {
    static const char *const REASONS[] = {". ", ": " MISSES_MATE ". ", ": " ALLOWS_MATE ". "};
    for (orrery_verdict verdict = ORRERY_INACCURACY; verdict <= ORRERY_BLUNDER; verdict++) {
        for (size_t i = 0; i < sizeof REASONS / sizeof *REASONS; i++) {
            char opening[64];
            snprintf(opening, sizeof opening, "%s%s", fault_name(verdict), REASONS[i]);
            char *start = strstr(entry->comment, opening);
            const char *end = start ? strchr(start + strlen(opening), ' ') : NULL;
            if (end && strncmp(end, VERDICT_ENDING, strlen(VERDICT_ENDING)) == 0) {
                cut(entry, start, end + strlen(VERDICT_ENDING));
                return;
            }
        }
    }
}

static bool is_bare_variation(const Entry *open, const Entry *end, const char *first_move, size_t plies) {
    if (open->depth > 0 || open->item.kind != ORRERY_ITEM_OPEN || plies + 1 >= (size_t)(end - open))
        return false;
    for (size_t i = 1; i <= plies; i++)
        if (open[i].item.kind != ORRERY_ITEM_MOVE)
            return false;
    return open[plies + 1].item.kind == ORRERY_ITEM_CLOSE && strcmp(open[1].uci.text, first_move) == 0;
}

void drop_earlier_review(Passage passage) {
    Word receipt;
    cut_command(&receipt, passage, "[%eval ");
    Entry *comment = cut_command(&receipt, passage, RECEIPT_OPENING);
    if (!comment)
        return;
    cut_verdict(comment);
    const char *mark_text = strtok(receipt.text, ",");
    const char *first_move = strtok(NULL, ",");
    const char *plies_text = strtok(NULL, ",");
    uint64_t mark = 0, plies = 0;
    if (!plies_text || !read_digits(&mark, mark_text) || !read_digits(&plies, plies_text) ||
        plies > UINT16_MAX)
        return;
    for (Entry *entry = passage.start; entry < passage.end; entry++) {
        if (mark && entry->depth == 0 && entry->item.kind == ORRERY_ITEM_MARK &&
            (uint64_t)entry->item.mark == mark) {
            entry->dropped = true;
            mark = 0;
        } else if (plies && is_bare_variation(entry, passage.end, first_move, (size_t)plies)) {
            for (size_t i = 0; i < plies + 2; i++)
                entry[i].dropped = true;
            plies = 0;
        }
    }
}
