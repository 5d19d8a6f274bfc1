// Resuming a game from a PGN file.
#ifndef ORRERY_CLI_TERMINAL_SAVING_RESUME_H
#define ORRERY_CLI_TERMINAL_SAVING_RESUME_H

#include "command.h"
#include "support/pgn_file.h"
#include "terminal/session.h"

// Sets the session's game to the one of that number in the file, counted from 1, or to the last for 0.
// Returns an exit status, after saying what is wrong.
int resume_game(PlaySession *session, const char *path, size_t number, const PositionFlags *flags,
                const PgnFlags *format);

#endif
