// The library's private reader of exact SAN, whose own header clashes with support.h.
#ifndef TESTS_LIBRARY_PRIVATE_SAN_H
#define TESTS_LIBRARY_PRIVATE_SAN_H

#include <orrery/orrery.h>

// Any check mark is ignored.
orrery_move exact_move(const orrery_position *position, const char *san);

#endif
