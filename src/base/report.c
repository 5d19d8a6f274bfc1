#include "base/report.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct orrery_report {
    orrery_note **notes;
    size_t count;
    size_t capacity;
};

orrery_status orrery_report_new(orrery_report **out) {
    orrery_report *report = calloc(1, sizeof *report);
    if (!report)
        return ORRERY_NO_MEMORY;
    *out = report;
    return ORRERY_OK;
}

void orrery_report_free(orrery_report *report) {
    if (!report)
        return;
    report_clear(report);
    free(report->notes);
    free(report);
}

const orrery_note *orrery_report_note(const orrery_report *report, size_t index) {
    return report && index < report->count ? report->notes[index] : NULL;
}

void report_clear(orrery_report *report) {
    while (report && report->count > 0) {
        orrery_note *note = report->notes[--report->count];
        orrery_message_free((orrery_message *)note->message);
        free(note);
    }
}

static void *append(char **cursor, const void *bytes, size_t size) {
    char *start = *cursor;
    if (size > 0)
        memcpy(start, bytes, size);
    *cursor += size;
    return start;
}

void report_add(orrery_report *report, orrery_note note, MessageSpec spec) {
    if (!report || !RESERVE(report->notes, report->capacity, report->count + 1))
        return;
    // One block holds the note, its cells and its candidates.
    size_t cells_size = note.cell_count * sizeof *note.cells;
    size_t candidates_size = note.candidate_count * sizeof *note.candidates;
    orrery_note *kept = malloc(sizeof *kept + cells_size + candidates_size);
    orrery_message *message = NULL;
    if (!kept || new_message(&message, spec) != ORRERY_OK) {
        free(kept);
        return;
    }
    char *cursor = (char *)(kept + 1);
    *kept = note;
    kept->cells = append(&cursor, note.cells, cells_size);
    kept->candidates = append(&cursor, note.candidates, candidates_size);
    kept->message = message;
    kept->sentence = orrery_message_text(message);
    report->notes[report->count++] = kept;
}
