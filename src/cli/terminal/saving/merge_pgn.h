// A resumed game as PGN: the record that it came from, continued by what has been played since.
#ifndef ORRERY_CLI_TERMINAL_SAVING_MERGE_PGN_H
#define ORRERY_CLI_TERMINAL_SAVING_MERGE_PGN_H

#include <orrery/orrery.h>

// `game` starts where `earlier` does. Moves that were taken back become a variation if they have comments,
// marks or variations. The caller frees the text. NULL if it would pass a limit of PGN.
char *merged_pgn(const orrery_record *earlier, const orrery_game *game);

#endif
