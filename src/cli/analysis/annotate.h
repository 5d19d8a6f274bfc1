// Writing a review into a game's record.
#ifndef ORRERY_CLI_ANALYSIS_ANNOTATE_H
#define ORRERY_CLI_ANALYSIS_ANNOTATE_H

#include <orrery/orrery.h>

// A new record with all that `game` has, but for an earlier review. It fails only by passing a limit.
orrery_status annotate(orrery_record **out, const orrery_record *game, const orrery_review *review,
                       uint64_t nodes, orrery_report *report);

#endif
