// What the tests of the UCI engine share.
#ifndef ORRERY_TESTS_CLI_UCI_SUPPORT_H
#define ORRERY_TESTS_CLI_UCI_SUPPORT_H

#include "process.h"

#define SPACE "setoption name UCI_Variant value space\n"
#define MATE_IN_ONE "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"
#define CHECKMATED "position fen R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1\n"

// The output of a whole script, which must end cleanly. It lasts until the next run.
const char *answer_to(const char *input);

void assert_ready_before_any_best_move(Dialogue *engine);

// Waits for the best move of a search of the starting position, and has the engine play it and the reply to
// ponder on. Returns how many moves that was.
int play_best_move(Dialogue *engine);

#endif
