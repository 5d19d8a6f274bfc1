// Writes a review into a game's record. docs/program/review.md has the format.
#include "base/report.h"
#include "base/text.h"
#include "engine/review/movetext.h"
#include "engine/review/review.h"
#include "notation/fen.h"

#include <inttypes.h>
#include <orrery/notation.h>
#include <stdlib.h>
#include <string.h>

#define REVIEW_TAG "OrreryReview"

// The end of a long line is little more than a guess.
enum { VARIATION_PLIES = 8 };

enum { COMMENT_SIZE = 256 };

// $1 to $6 are !, ?, !!, ??, !? and ?!.
enum { MISTAKE_MARK = 2, BLUNDER_MARK = 4, DUBIOUS_MARK = 6 };

// After a refusal it does nothing, so that the report keeps the cause.
typedef struct {
    orrery_record *record;
    orrery_report *report;
    orrery_status status;
} RecordWriter;

static void add(RecordWriter *writer, orrery_item item) {
    item.size = sizeof item;
    if (writer->status == ORRERY_OK)
        writer->status = orrery_record_add(writer->record, &item, writer->report);
}

static void set_tag(RecordWriter *writer, const char *name, const char *value) {
    if (writer->status == ORRERY_OK)
        writer->status = orrery_record_set_tag(writer->record, name, value, writer->report);
}

static void copy(RecordWriter *writer, const ListedItem *from, const ListedItem *to) {
    for (; from < to; from++)
        if (!from->dropped)
            add(writer, from->item);
}

// 0 where someone has already given an opinion of the move.
static int mark_to_add(ItemRange range, orrery_verdict verdict) {
    for (const ListedItem *entry = range.start; entry < range.end; entry++)
        if (!entry->dropped && entry->depth == 0 && entry->item.kind == ORRERY_ITEM_MARK &&
            entry->item.mark >= 1 && entry->item.mark <= DUBIOUS_MARK)
            return 0;
    return verdict == ORRERY_BLUNDER ? BLUNDER_MARK : verdict == ORRERY_MISTAKE ? MISTAKE_MARK : DUBIOUS_MARK;
}

// 0 where a variation already starts with the better move.
static size_t plies_to_add(ItemRange range, const orrery_review_step *step) {
    bool opening = false;
    for (const ListedItem *entry = range.start; entry < range.end; entry++) {
        if (entry->dropped)
            continue;
        if (opening && entry->item.move == step->line[0])
            return 0;
        if (entry->item.kind == ORRERY_ITEM_OPEN || entry->item.kind == ORRERY_ITEM_MOVE)
            opening = entry->item.kind == ORRERY_ITEM_OPEN && entry->depth == 0;
    }
    return step->mate || step->line_length < VARIATION_PLIES ? step->line_length : VARIATION_PLIES;
}

static void write_score(Text *text, const orrery_review_step *step) {
    int size = abs(step->score);
    if (step->mate)
        text_format(text, "[%%eval #%d]", step->mate);
    else
        text_format(text, "[%%eval %s%d.%02d]", step->score < 0 ? "-" : "", size / 100, size % 100);
}

static void write_fault(Text *text, const orrery_position *position, const orrery_review_step *before,
                        const orrery_review_step *after, int mark, size_t plies) {
    int sign = orrery_position_turn(position) == ORRERY_WHITE ? 1 : -1;
    orrery_flaw flaw = orrery_judge_flaw(sign * before->mate, sign * after->mate);
    Phrase better = san_phrase(position, before->line[0]);
    text_format(text, " %s %s%d,%s,%zu] %s", verdict_sentence(before->verdict, flaw, better.text).text,
                REVIEW_COMMAND_OPENING, mark, uci_phrase(position, before->line[0]).text, plies,
                verdict_command(before->verdict, flaw, better.text).text);
}

// [%eval] has no way to say so.
static bool is_checkmate(const orrery_review_step *step) {
    return step->line_length == 0 && step->score != 0;
}

// The order is: the move, its marks and ours, our comment and its own, our variation and its own.
static void annotate_move(RecordWriter *writer, ItemRange range, const orrery_review_step *before,
                          const orrery_review_step *after) {
    const orrery_position *position = orrery_record_cursor(writer->record);
    bool faulty = before->verdict != ORRERY_SOUND;
    int mark = faulty ? mark_to_add(range, before->verdict) : 0;
    size_t plies = faulty ? plies_to_add(range, before) : 0;
    char comment[COMMENT_SIZE];
    Text text = text_into(comment, sizeof comment);
    write_score(&text, after);
    if (faulty)
        write_fault(&text, position, before, after, mark, plies);

    const ListedItem *comments = range.start + 1;
    while (comments < range.end && comments->item.kind == ORRERY_ITEM_MARK)
        comments++;
    const ListedItem *variations = comments;
    while (variations < range.end && variations->item.kind != ORRERY_ITEM_OPEN)
        variations++;
    copy(writer, range.start, comments);
    if (mark)
        add(writer, (orrery_item){.kind = ORRERY_ITEM_MARK, .mark = mark});
    if (!is_checkmate(after))
        add(writer, (orrery_item){.kind = ORRERY_ITEM_COMMENT, .comment = comment});
    copy(writer, comments, variations);
    if (plies) {
        add(writer, (orrery_item){.kind = ORRERY_ITEM_OPEN});
        for (size_t i = 0; i < plies; i++)
            add(writer, (orrery_item){.kind = ORRERY_ITEM_MOVE, .move = before->line[i]});
        add(writer, (orrery_item){.kind = ORRERY_ITEM_CLOSE});
    }
    copy(writer, variations, range.end);
}

static void write_tags(RecordWriter *writer, const orrery_record *game, uint64_t nodes) {
    const char *name;
    for (size_t i = 0; (name = orrery_record_tag_name(game, i)); i++)
        set_tag(writer, name, orrery_record_tag(game, name));
    set_tag(writer, "Result", orrery_record_tag(game, "Result"));
    char signature[96];
    Text text = text_into(signature, sizeof signature);
    text_format(&text, "version %s, %" PRIu64 " nodes", orrery_version(), nodes);
    set_tag(writer, REVIEW_TAG, signature);
}

static void annotate_start(RecordWriter *writer, ItemRange range, const orrery_review_step *start) {
    char comment[COMMENT_SIZE];
    Text text = text_into(comment, sizeof comment);
    write_score(&text, start);
    if (!is_checkmate(start))
        add(writer, (orrery_item){.kind = ORRERY_ITEM_COMMENT, .comment = comment});
    copy(writer, range.start, range.end);
}

static void write_movetext(RecordWriter *writer, ItemRange whole, const orrery_review *review,
                           bool replacing) {
    ItemRange range = {whole.start, next_main_move(whole.start, whole.end)};
    const orrery_review_step *before = orrery_review_step_at(review, 0);
    if (replacing && !is_checkmate(before))
        drop_earlier_review(range, orrery_record_cursor(writer->record));
    annotate_start(writer, range, before);
    for (size_t ply = 1;
         range.end < whole.end && range.end->item.move == before->played && writer->status == ORRERY_OK;
         ply++) {
        range = (ItemRange){range.end, next_main_move(range.end + 1, whole.end)};
        const orrery_review_step *after = orrery_review_step_at(review, ply);
        if (replacing && !is_checkmate(after))
            drop_earlier_review(range, orrery_record_cursor(writer->record));
        annotate_move(writer, range, before, after);
        before = after;
    }
    copy(writer, range.end, whole.end);
}

static bool is_same_start(const orrery_position *ours, const orrery_position *theirs) {
    for (orrery_rules_field field = ORRERY_RULES_NAME; field <= ORRERY_RULES_EN_PASSANT; field++) {
        const char *our = orrery_rules_text(orrery_position_rules(ours), field);
        const char *their = orrery_rules_text(orrery_position_rules(theirs), field);
        if (strcmp(our ? our : "", their ? their : "") != 0)
            return false;
    }
    char our_fen[FEN_SIZE], their_fen[FEN_SIZE];
    orrery_position_fen(our_fen, sizeof our_fen, ours);
    orrery_position_fen(their_fen, sizeof their_fen, theirs);
    return strcmp(our_fen, their_fen) == 0;
}

static orrery_status begin_record(orrery_record **out, const orrery_review *review, const orrery_record *game,
                                  orrery_report *report) {
    if (!review_start(review))
        return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_review_not_ended);
    orrery_position *start = NULL;
    if (orrery_position_copy(&start, orrery_record_position(game)) != ORRERY_OK)
        return out_of_memory(report);
    while (orrery_position_unmake(start))
        continue;
    orrery_status status = ORRERY_OK;
    if (!is_same_start(start, review_start(review)))
        status = refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_review_of_other_game);
    else if (orrery_record_new(out, start) != ORRERY_OK)
        status = out_of_memory(report);
    orrery_position_free(start);
    return status;
}

orrery_status orrery_review_annotate(orrery_record **out, const orrery_review *review,
                                     const orrery_record *game, orrery_report *report) {
    report_clear(report);
    RecordWriter writer = {.report = report};
    writer.status = begin_record(&writer.record, review, game, report);
    if (writer.status != ORRERY_OK)
        return writer.status;
    write_tags(&writer, game, review_nodes(review));
    ItemRange whole;
    if (list_entries(&whole, game))
        write_movetext(&writer, whole, review, orrery_record_tag(game, REVIEW_TAG) != NULL);
    else
        writer.status = out_of_memory(report);
    free_entries(whole);
    if (writer.status == ORRERY_OK)
        *out = writer.record;
    else
        orrery_record_free(writer.record);
    return writer.status;
}
