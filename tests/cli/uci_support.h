// What the tests of the UCI engine share.
#ifndef ORRERY_TESTS_CLI_UCI_SUPPORT_H
#define ORRERY_TESTS_CLI_UCI_SUPPORT_H

#include "process.h"

#define SPACE "setoption name UCI_Variant value space\n"
#define MATE_IN_ONE "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"
#define CHECKMATED "position fen R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1\n"

// The output of a whole script, which must end cleanly. It lasts until the next run.
const char *answer_to(const char *input);

// The line that many before the last.
const char *line_from_end(const char *text, size_t back);

// The number after `name` in a line, or in the last report of a script's search.
long long field(const char *line, const char *name);
long long final_field(const char *input, const char *name);

void assert_ready_before_any_best_move(Dialogue *engine);

// Waits for the best move of a search of the starting position, and has the engine play it and the reply to
// ponder on. A search that is stopped just as it changes its mind has no reply to name.
void play_best_move(Dialogue *engine);

#endif
