// The start of a UCI conversation: learning an engine's options, and setting them.
#ifndef ORRERY_CLI_MATCH_HANDSHAKE_H
#define ORRERY_CLI_MATCH_HANDSHAKE_H

#include "child.h"
#include "settings.h"

// Engines ignore what they do not know, and the match would then measure something else. So one that lacks
// the game, or an option that was asked for, is complained of and counts as gone.
ChildStatus uci_handshake(Child *child, const PlayerConfig *config, const orrery_rules *rules);

#endif
