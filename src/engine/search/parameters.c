#include "engine/search/parameters.h"

#define LOWER_LEVELS(name, lower_levels, full_strength, step) lower_levels,
const Parameters LOWER_LEVEL_PARAMETERS = {FOR_EACH_PARAMETER(LOWER_LEVELS)};

#define FULL_STRENGTH(name, lower_levels, full_strength, step) full_strength,
const Parameters FULL_STRENGTH_PARAMETERS = {FOR_EACH_PARAMETER(FULL_STRENGTH)};
