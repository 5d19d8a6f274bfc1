// Finding the text of one game in a file, so that it can be replaced and the rest left byte for byte.
#ifndef ORRERY_CLI_TERMINAL_SAVING_GAME_SPAN_H
#define ORRERY_CLI_TERMINAL_SAVING_GAME_SPAN_H

#include <orrery/orrery.h>

// The text, for the caller to free, from which `game` was read as that number of the file, with `rules` for
// missing tags. NULL unless it is certain that the text holds this game and nothing else.
char *text_of_game(const char *path, size_t number, const orrery_record *game, const orrery_rules *rules);

#endif
