// The input is a typed move a line, after a FEN if it has one. What is read must be legal, and must be read
// again from its SAN and from its UCI text.
#include "support.h"

#include "notation/san.h"
#include "rules/history.h"

static void check_spellings(const orrery_position *position, orrery_move move) {
    char text[MOVE_ROOM];
    orrery_move again = ORRERY_NO_MOVE;
    orrery_move_uci(text, sizeof text, orrery_position_rules(position), move);
    require(orrery_move_read(&again, position, text, NULL) == ORRERY_OK && again == move);
    require(orrery_move_san(text, sizeof text, position, move) > 0);
    require(orrery_move_read(&again, position, text, NULL) == ORRERY_OK && again == move);
    require(read_exact_san(&position->now, text, strcspn(text, "+#")) == move);
}

static void try_move(orrery_position *position, const char *text) {
    orrery_move move = ORRERY_NO_MOVE;
    orrery_status status = orrery_move_read(&move, position, text, shared_report());
    check_report(status);
    orrery_move exact = read_exact_san(&position->now, text, strlen(text));
    require(exact == ORRERY_NO_MOVE || exact == move);
    if (status == ORRERY_OK) {
        check_spellings(position, move);
        require(orrery_position_make(position, move) == ORRERY_OK);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t i = 0; ruleset(i); i++) {
        char *text = text_of(data, size);
        char *rest = NULL;
        const char *line = strtok_r(text, "\n", &rest);
        orrery_position *position = NULL;
        if (orrery_position_new(&position, ruleset(i), line, NULL) != ORRERY_OK)
            require(orrery_position_new(&position, ruleset(i), NULL, NULL) == ORRERY_OK);
        for (; line; line = strtok_r(NULL, "\n", &rest))
            try_move(position, line);
        orrery_position_free(position);
        free(text);
    }
    return 0;
}
