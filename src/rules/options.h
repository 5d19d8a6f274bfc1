// The options that a game declares, to and from text.
#ifndef ORRERY_RULES_OPTIONS_H
#define ORRERY_RULES_OPTIONS_H

#include "rules/rules.h"

// Gives each of the variant's options its value, and writes the ruleset's texts.
orrery_status read_options(Rules *rules, const orrery_setting *settings, size_t count, orrery_report *report);

// `index` is that of one of the variant's options.
bool has_default_value(const Rules *rules, size_t index);

#endif
