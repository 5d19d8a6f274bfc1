#include "uci_support.h"

#include <stdlib.h>
#include <string.h>

const char *answer_to(const char *input) {
    const Outcome *outcome = run(input, (const char *[]){ORRERY, NULL});
    assert_string_equal(outcome->err, "");
    assert_int_equal(outcome->status, 0);
    return outcome->out;
}

const char *line_from_end(const char *text, size_t back) {
    assert_true(count_of(text, "\n") > back);
    for (size_t skip = count_of(text, "\n") - 1 - back; skip > 0; skip--)
        text += strcspn(text, "\n") + 1;
    return text;
}

long long field(const char *line, const char *name) {
    const char *found = strstr(line, name);
    assert_true(found && found < line + strcspn(line, "\n"));
    return found ? strtoll(found + strlen(name), NULL, 10) : 0;
}

long long final_field(const char *input, const char *name) {
    return field(line_from_end(answer_to(input), 1), name);
}

void assert_ready_before_any_best_move(Dialogue *engine) {
    say(engine, "isready");
    for (const char *line; strcmp(line = hear(engine), "readyok") != 0;)
        assert_true(starts_with(line, "info depth "));
}

void play_best_move(Dialogue *engine) {
    char move[32] = "", reply[32] = "";
    int count = sscanf(hear_after(engine, "bestmove "), "%31s ponder %31s", move, reply);
    say(engine, "position startpos moves %s %s\nd\nposition startpos", move, reply);
    assert_true(starts_with(hear(engine), "Fen: "));
    assert_contains(engine->line, count == 2 ? " w " : " b ");
}
