#include "base/report.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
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
    while (report && report->count > 0)
        free(report->notes[--report->count]);
}

static void *append(char **cursor, const void *bytes, size_t size) {
    char *start = *cursor;
    if (size > 0)
        memcpy(start, bytes, size);
    *cursor += size;
    return start;
}

void report_add(orrery_report *report, orrery_note note, const char *format, ...) {
    if (!report || !RESERVE(report->notes, report->capacity, report->count + 1))
        return;
    char sentence[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);

    // One block holds the note and all that it points to.
    size_t cells_size = note.cell_count * sizeof *note.cells;
    size_t candidates_size = note.candidate_count * sizeof *note.candidates;
    size_t sentence_size = strlen(sentence) + 1;
    orrery_note *kept = malloc(sizeof *kept + cells_size + candidates_size + sentence_size);
    if (!kept)
        return;
    char *cursor = (char *)(kept + 1);
    *kept = note;
    kept->cells = append(&cursor, note.cells, cells_size);
    kept->candidates = append(&cursor, note.candidates, candidates_size);
    kept->sentence = append(&cursor, sentence, sentence_size);
    report->notes[report->count++] = kept;
}
