#ifndef ORRERY_ENGINE_SEARCH_NODE_PRUNING_H
#define ORRERY_ENGINE_SEARCH_NODE_PRUNING_H

#include "engine/search/node.h"

// A score for a node so far outside the window that its moves need no search, or NO_SCORE.
int prune_node(const Node *node);

#endif
