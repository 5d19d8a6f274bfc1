// What a search tells the client: its `info` lines and its `bestmove`.
#ifndef ORRERY_CLI_UCI_INFO_H
#define ORRERY_CLI_UCI_INFO_H

#include "command.h"

void print_line(const orrery_search_info *line, const orrery_rules *rules);

// The score of a position that has no legal move.
void print_game_over(const orrery_position *position);

// Every line once more, with the totals of the whole search, and then the best move.
void print_result(const orrery_engine *engine, const orrery_rules *rules);

#endif
