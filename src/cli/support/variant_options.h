// The options that the games declare. The flags, their completion and the UCI options all come from these.
#ifndef ORRERY_CLI_SUPPORT_VARIANT_OPTIONS_H
#define ORRERY_CLI_SUPPORT_VARIANT_OPTIONS_H

#include "support/names.h"

// Every game's options, from index 0 until NULL. A name that several games use comes once.
const orrery_option *declared_option(size_t index);

// The first game that has an option of this name, or NULL.
const char *variant_with_option(const char *name);

// An option's flag, without its dashes: "king-squares" for "kingSquares".
Name option_flag(const char *name);

#endif
