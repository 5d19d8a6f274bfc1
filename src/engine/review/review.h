// The parts of a review that are not public.
#ifndef ORRERY_ENGINE_REVIEW_REVIEW_H
#define ORRERY_ENGINE_REVIEW_REVIEW_H

#include <orrery/review.h>

// On a move that took the mover's winning chances from `before` to `after`.
orrery_verdict verdict_on_loss(double before, double after);

// Where the game began. NULL until the review has ended.
const orrery_position *review_start(const orrery_review *review);

uint64_t review_nodes(const orrery_review *review);

#endif
