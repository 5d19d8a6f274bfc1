#include "annotate.h"

#include "movetext.h"
#include "subject.h"

#include <inttypes.h>

#define REVIEW_TAG "OrreryReview"

// The end of a long line is little more than a guess.
enum { VARIATION_PLIES = 8 };

// $1 to $6 are !, ?, !!, ??, !? and ?!.
enum { MISTAKE_MARK = 2, BLUNDER_MARK = 4, DUBIOUS_MARK = 6 };

// After a refusal it does nothing, so that the report keeps the cause.
typedef struct {
    orrery_record *record;
    orrery_report *report;
    orrery_status status;
} Scribe;

static void add(Scribe *scribe, orrery_item item) {
    item.size = sizeof item;
    if (scribe->status == ORRERY_OK)
        scribe->status = orrery_record_add(scribe->record, &item, scribe->report);
}

static void set_tag(Scribe *scribe, const char *name, const char *value) {
    if (scribe->status == ORRERY_OK)
        scribe->status = orrery_record_set_tag(scribe->record, name, value, scribe->report);
}

static void copy(Scribe *scribe, const Entry *from, const Entry *to) {
    for (; from < to; from++)
        if (!from->dropped)
            add(scribe, from->item);
}

// 0 where someone has already given an opinion of the move.
static int mark_to_add(Passage passage, orrery_verdict verdict) {
    for (const Entry *entry = passage.start; entry < passage.end; entry++)
        if (!entry->dropped && entry->depth == 0 && entry->item.kind == ORRERY_ITEM_MARK &&
            entry->item.mark >= 1 && entry->item.mark <= DUBIOUS_MARK)
            return 0;
    return verdict == ORRERY_BLUNDER ? BLUNDER_MARK : verdict == ORRERY_MISTAKE ? MISTAKE_MARK : DUBIOUS_MARK;
}

// 0 where a variation already starts with the better move.
static size_t plies_to_add(Passage passage, const orrery_review_step *step) {
    bool opening = false;
    for (const Entry *entry = passage.start; entry < passage.end; entry++) {
        if (entry->dropped)
            continue;
        if (opening && entry->item.move == step->line[0])
            return 0;
        if (entry->item.kind == ORRERY_ITEM_OPEN || entry->item.kind == ORRERY_ITEM_MOVE)
            opening = entry->item.kind == ORRERY_ITEM_OPEN && entry->depth == 0;
    }
    return step->mate || step->line_length < VARIATION_PLIES ? step->line_length : VARIATION_PLIES;
}

static const char *reason_for(const orrery_position *position, const orrery_review_step *before,
                              const orrery_review_step *after) {
    int sign = orrery_position_turn(position) == ORRERY_WHITE ? 1 : -1;
    if (sign * after->mate < 0)
        return ": " ALLOWS_MATE;
    return sign * before->mate > 0 ? ": " MISSES_MATE : "";
}

// [%eval] has no way to say so.
static bool is_checkmate(const orrery_review_step *step) {
    return step->line_length == 0 && step->score != 0;
}

// The order is: the move, its marks and ours, our comment and its own, our variation and its own.
static void annotate_move(Scribe *scribe, Passage passage, const orrery_review_step *before,
                          const orrery_review_step *after) {
    const orrery_position *position = orrery_record_cursor(scribe->record);
    bool faulty = before->verdict != ORRERY_SOUND;
    int mark = faulty ? mark_to_add(passage, before->verdict) : 0;
    size_t plies = faulty ? plies_to_add(passage, before) : 0;
    char verdict[192] = "";
    if (faulty)
        snprintf(verdict, sizeof verdict, " %s%s. %s" VERDICT_ENDING " %s%d,%s,%zu]",
                 fault_name(before->verdict), reason_for(position, before, after),
                 san_word(position, before->line[0]).text, RECEIPT_OPENING, mark,
                 uci_word(position, before->line[0]).text, plies);
    char comment[256];
    snprintf(comment, sizeof comment, "[%%eval %s]%s", score_word(appraise_step(after)).text, verdict);

    const Entry *comments = passage.start + 1;
    while (comments < passage.end && comments->item.kind == ORRERY_ITEM_MARK)
        comments++;
    const Entry *variations = comments;
    while (variations < passage.end && variations->item.kind != ORRERY_ITEM_OPEN)
        variations++;
    copy(scribe, passage.start, comments);
    if (mark)
        add(scribe, (orrery_item){.kind = ORRERY_ITEM_MARK, .mark = mark});
    if (!is_checkmate(after))
        add(scribe, (orrery_item){.kind = ORRERY_ITEM_COMMENT, .comment = comment});
    copy(scribe, comments, variations);
    if (plies) {
        add(scribe, (orrery_item){.kind = ORRERY_ITEM_OPEN});
        for (size_t i = 0; i < plies; i++)
            add(scribe, (orrery_item){.kind = ORRERY_ITEM_MOVE, .move = before->line[i]});
        add(scribe, (orrery_item){.kind = ORRERY_ITEM_CLOSE});
    }
    copy(scribe, variations, passage.end);
}

static void write_tags(Scribe *scribe, const orrery_record *game, uint64_t nodes) {
    const char *name;
    for (size_t i = 0; (name = orrery_record_tag_name(game, i)); i++)
        set_tag(scribe, name, orrery_record_tag(game, name));
    set_tag(scribe, "Result", orrery_record_tag(game, "Result"));
    char signature[96];
    snprintf(signature, sizeof signature, "version %s, %" PRIu64 " nodes", orrery_version(), nodes);
    set_tag(scribe, REVIEW_TAG, signature);
}

orrery_status annotate(orrery_record **out, const orrery_record *game, const orrery_review *review,
                       uint64_t nodes, orrery_report *report) {
    Scribe scribe = {.report = report};
    orrery_position *start = position_at_ply(NULL, orrery_record_position(game), 0);
    must_succeed(orrery_record_new(&scribe.record, start));
    orrery_position_free(start);
    write_tags(&scribe, game, nodes);

    bool reviewed = orrery_record_tag(game, REVIEW_TAG) != NULL;
    Passage whole = read_movetext(game);
    Passage passage = {whole.start, next_main_move(whole.start, whole.end)};
    copy(&scribe, passage.start, passage.end);
    for (size_t ply = 0; passage.end < whole.end && scribe.status == ORRERY_OK; ply++) {
        passage = (Passage){passage.end, next_main_move(passage.end + 1, whole.end)};
        const orrery_review_step *after = orrery_review_step_at(review, ply + 1);
        if (reviewed && !is_checkmate(after))
            drop_earlier_review(passage);
        annotate_move(&scribe, passage, orrery_review_step_at(review, ply), after);
    }
    free_movetext(whole);
    if (scribe.status == ORRERY_OK)
        *out = scribe.record;
    else
        orrery_record_free(scribe.record);
    return scribe.status;
}
