// Writing to a report. Each function accepts NULL in place of one.
#ifndef ORRERY_BASE_REPORT_H
#define ORRERY_BASE_REPORT_H

#include "base/message.h"

#include <orrery/report.h>

void report_clear(orrery_report *report);

// Adds a copy of `note`, with the message given.
void report_add(orrery_report *report, orrery_note note, MessageSpec spec);

// Adds a note without cells, and returns `status`. What follows `why` is as for MESSAGE.
#define refuse(report, status, why, ...)                                                                     \
    (report_add(report, (orrery_note){.reason = (why)}, MESSAGE(__VA_ARGS__)), status)

#define out_of_memory(report) refuse(report, ORRERY_NO_MEMORY, ORRERY_REASON_OTHER, MSG_out_of_memory)
#define unsized_options(report) refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_unsized_options)

#endif
