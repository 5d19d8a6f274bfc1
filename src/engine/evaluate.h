#ifndef ORRERY_ENGINE_EVALUATE_H
#define ORRERY_ENGINE_EVALUATE_H

#include "rules/position.h"

HOT int role_value(Role role) {
    static const int VALUES[ROLES] = {0, 100, 320, 330, 500, 950, 0};
    return VALUES[role];
}

int evaluate(const Position *position);

#endif
