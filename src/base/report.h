// Writing to a report. Each function accepts NULL in place of one.
#ifndef ORRERY_BASE_REPORT_H
#define ORRERY_BASE_REPORT_H

#include <orrery/report.h>

void report_clear(orrery_report *report);

// Adds a copy of `note`, with the sentence given.
__attribute__((format(printf, 3, 4))) void report_add(orrery_report *report, orrery_note note,
                                                      const char *format, ...);

// Adds a note without cells, and returns `status`.
#define refuse(report, status, why, ...)                                                                     \
    (report_add(report, (orrery_note){.reason = (why)}, __VA_ARGS__), status)

#define out_of_memory(report) refuse(report, ORRERY_NO_MEMORY, ORRERY_REASON_OTHER, "out of memory")
#define unsized_options(report)                                                                              \
    refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, "the options' size field is not set")

#endif
