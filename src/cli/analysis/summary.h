// A reviewed game in brief for people, and in full for scripts.
#ifndef ORRERY_CLI_ANALYSIS_SUMMARY_H
#define ORRERY_CLI_ANALYSIS_SUMMARY_H

#include <orrery/orrery.h>

// A line for each player, on stderr.
void print_summary(size_t number, const orrery_record *game, const orrery_review *review);

void print_review_json(size_t number, const orrery_record *game, const orrery_review *review);

#endif
