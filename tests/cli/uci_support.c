#include "uci_support.h"

#include <string.h>

const char *answer_to(const char *input) {
    const Outcome *outcome = run(input, (const char *[]){ORRERY, NULL});
    assert_string_equal(outcome->err, "");
    assert_int_equal(outcome->status, 0);
    return outcome->out;
}

void assert_ready_before_any_best_move(Dialogue *engine) {
    say(engine, "isready");
    for (const char *line; strcmp(line = hear(engine), "readyok") != 0;)
        assert_true(starts_with(line, "info depth "));
}

int play_best_move(Dialogue *engine) {
    char move[32] = "", reply[32] = "";
    int count = sscanf(hear_after(engine, "bestmove "), "%31s ponder %31s", move, reply);
    say(engine, "position startpos moves %s %s\nd\nposition startpos", move, reply);
    assert_true(starts_with(hear(engine), "Fen: "));
    assert_contains(engine->line, count == 2 ? " w " : " b ");
    return count;
}
