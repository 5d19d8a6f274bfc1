// Space's three settings, to and from text.
#ifndef ORRERY_RULES_OPTIONS_H
#define ORRERY_RULES_OPTIONS_H

#include "rules/rules.h"

orrery_status read_settings(Rules *rules, const orrery_rules_options *options, orrery_report *report);

// NULL in a game without settings.
const char *setting_text(const Rules *rules, orrery_rules_field field);

// Also true in a game without settings.
bool is_default_setting(const Rules *rules, orrery_rules_field field);

#endif
