// What the project's own tools may do to an engine, besides what the public header allows.
#ifndef ORRERY_ENGINE_ENGINE_H
#define ORRERY_ENGINE_ENGINE_H

#include "engine/search/parameters.h"

#include <orrery/engine.h>

// For searches at full strength from now on. They are borrowed.
void use_parameters(orrery_engine *engine, const Parameters *parameters);

#endif
