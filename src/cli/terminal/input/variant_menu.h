// The question of which game to play.
#ifndef ORRERY_CLI_TERMINAL_INPUT_VARIANT_MENU_H
#define ORRERY_CLI_TERMINAL_INPUT_VARIANT_MENU_H

#include "input.h"

// The name of the chosen game, which is static, or NULL if the player left instead.
const char *ask_for_variant(Input *input);

#endif
