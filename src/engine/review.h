// What writing a review down needs to know of it, beyond its steps.
#ifndef ORRERY_ENGINE_REVIEW_H
#define ORRERY_ENGINE_REVIEW_H

#include <orrery/review.h>

// Where the game began. NULL until the review has ended.
const orrery_position *review_start(const orrery_review *review);

uint64_t review_nodes(const orrery_review *review);

#endif
